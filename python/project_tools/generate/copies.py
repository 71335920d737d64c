"""Writes models/generated/.

dbt makes one table of one file, so a rule that must also run elsewhere is copied, with a header and renamed `ref`s.
A copy exists while some model asks for it by name, as `ref('m4bench_sofa')` does.
"""

import shutil
from collections.abc import Iterator
from pathlib import Path

import yaml

from icu_concepts.errors import IcuConceptsError
from project_tools.generate.editions import EDITIONS, Edition
from project_tools.generate.written import FOLDER, REF, WrittenModels

_HEADER = "Written by `make generate` from {}. Edit that, not this."


def files(root: Path) -> dict[Path, str]:
    """The text of every generated file, by its path from the project's root."""
    written = WrittenModels(root)
    return dict(sorted(file for edition in EDITIONS for file in _files_of(edition, written)))


def stale(root: Path) -> list[Path]:
    """The files that are missing, differ from what would be written, or should not be there."""
    wanted = files(root)
    found = {path.relative_to(root): path.read_text(encoding="utf-8") for path in (root / FOLDER).rglob("*.*")}
    return sorted(path for path in wanted.keys() | found.keys() if wanted.get(path) != found.get(path))


def write(root: Path) -> None:
    """Changes nothing if any copy is refused."""
    wanted = files(root)
    shutil.rmtree(root / FOLDER, ignore_errors=True)
    for path, text in wanted.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, encoding="utf-8", newline="\n")


def _files_of(edition: Edition, written: WrittenModels) -> Iterator[tuple[Path, str]]:
    readers = {name: written.sql(name) for name in written.models if edition.owns(written, name)}
    waiting = list(readers)
    for reader in waiting:
        for parent in written.parents(readers[reader]):
            original = _original(edition, written, reader, parent)
            if original != parent and parent not in readers:
                readers[parent] = _renamed(edition, written, original)
                waiting.append(parent)
                yield from _copy(edition, written, original, readers[parent])


def _original(edition: Edition, written: WrittenModels, reader: str, parent: str) -> str:
    """The written model or seed behind a parent. Refuses one that the edition must not read."""
    original = parent.removeprefix(edition.prefix)
    if original not in written.models and original not in written.seeds:
        raise IcuConceptsError(f"{reader} reads {parent}, but there is no model or seed {original}.")
    right = edition.parent(written, original)
    if parent == right:
        return original
    if reader in written.models:
        remedy = f"Write ref('{right}') in {written.models[reader].path.as_posix()}"
    else:
        source = written.models[reader.removeprefix(edition.prefix)].path.as_posix()
        remedy = f"Only a plain ref('{original}') can be renamed in a copy: write that in {source}"
    raise IcuConceptsError(
        f"{reader} would read {parent}, where the {edition.name} edition must read {right}. "
        f"{remedy}, and pass it to any macro that needs it."
    )


def _renamed(edition: Edition, written: WrittenModels, original: str) -> str:
    return REF.sub(lambda call: f"ref('{edition.parent(written, call['name'])}')", written.sql(original))


def _copy(edition: Edition, written: WrittenModels, original: str, sql: str) -> Iterator[tuple[Path, str]]:
    """A copy declares its options, for the record. It has no tests: its original and its readers have them."""
    model, name = written.models[original], edition.prefix + original
    database_folder = model.path.parts[1]
    path = FOLDER / edition.name / database_folder / name
    meta = {"copy_of": original, **({"options": list(model.options)} if model.options else {})}
    declared = {"name": name, "description": f"`{original}` {edition.purpose}.", "config": {"meta": meta}}
    yield path.with_suffix(".sql"), f"-- {_HEADER.format(model.path.as_posix())}\n{sql}"
    yield (
        path.with_suffix(".yml"),
        f"# {_HEADER.format(model.path.with_suffix('.yml').as_posix())}\n"
        + yaml.safe_dump({"models": [declared]}, sort_keys=False, default_flow_style=None, width=120),
    )
