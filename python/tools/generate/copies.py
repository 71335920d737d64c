"""Writes models/generated/, the projections, the inputs' contracts, and the excerpts inside written models.

dbt makes one table of one file, so a rule that must also run elsewhere is copied, with a header and renamed `ref`s.
A copy exists while some model asks for it by name, as `ref('m4bench_sofa')` and `ref('eicu_common_sofa')` do.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import yaml

from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.catalogue import Model
from icu_concepts.library.graph import REF
from tools.generate import contracts, projections
from tools.generate.editions import EDITIONS, Edition
from tools.generate.quirks import without_quirk
from tools.generate.written import HEADER, WrittenModels, generated_paths


def files(root: Path) -> dict[Path, str]:
    """The text that every model, and every other generated file, should have, by its path from the project's root."""
    written = WrittenModels(root)
    texts = {model.path: written.sql[name] for name, model in written.models.items()}
    texts[contracts.FILE] = contracts.text(written)
    texts.update(projections.files(written))
    for edition in EDITIONS:
        for original, sql in list(_copied_by(edition, written)):
            copy = _copy_of(edition, written.models[original])
            texts.update(_files_of(copy, written.models[original].path, sql))
            written.add(copy, sql)
    return texts


def stale(root: Path) -> list[Path]:
    """The files that are missing, differ from what would be written, or should not be there."""
    wanted = files(root)
    paths = wanted.keys() | generated_paths(root)
    return sorted(path for path in paths if wanted.get(path) != _text_of(root / path))


def write(root: Path) -> None:
    """Changes nothing if any copy is refused."""
    wanted = files(root)
    for path in generated_paths(root) - wanted.keys():
        (root / path).unlink()
    for path, text in wanted.items():
        if text != _text_of(root / path):
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text, encoding="utf-8", newline="\n")


def _text_of(path: Path) -> str | None:
    return path.read_text(encoding="utf-8") if path.exists() else None


def _copied_by(edition: Edition, written: WrittenModels) -> Iterator[tuple[str, str]]:
    """The name of each model that the edition needs a copy of, and the copy's SQL."""
    readers = {name: written.sql[name] for name in written.models if edition.owns(written, name)}
    waiting = list(readers)
    for reader in waiting:
        for parent in written.graph.read_by(readers[reader]):
            original = _original(edition, written, reader, parent)
            if original != parent and parent not in readers:
                readers[parent] = _adapted(edition, written, original)
                waiting.append(parent)
                yield original, readers[parent]


def _original(edition: Edition, written: WrittenModels, reader: str, parent: str) -> str:
    """The written model or seed behind a parent. Refuses one that the edition must not read."""
    original, source = _known(edition, written, reader, parent), reader.removeprefix(edition.prefix)
    right = edition.parent(written, source, original)
    if parent == right:
        return original
    path = written.models[source].path.as_posix()
    if reader in written.models:
        remedy = f"Write ref('{right}') in {path}"
    else:
        remedy = f"Only a plain ref('{original}') can be renamed in a copy: write that in {path}"
    raise IcuConceptsError(
        f"{reader} would read {parent}, where the {edition.name} edition must read {right}. "
        f"{remedy}, and pass it to any macro that needs it."
    )


def _known(edition: Edition, written: WrittenModels, reader: str, parent: str) -> str:
    original = parent.removeprefix(edition.prefix)
    if original not in written.models and original not in written.seeds:
        raise IcuConceptsError(f"{reader} reads {parent}, but there is no model or seed {original}.")
    return original


def _adapted(edition: Edition, written: WrittenModels, original: str) -> str:
    def parent(name: str) -> str:
        return edition.parent(written, original, _known(edition, written, original, name))

    sql = written.sql[original]
    for option in edition.never_had:
        sql = without_quirk(sql, option)
    return REF.sub(lambda call: f"ref('{parent(call['name'])}')", sql)


def _copy_of(edition: Edition, model: Model) -> Model:
    """A copy declares its options, for the record. It has no tests: its original and its readers have them."""
    name = edition.prefix + model.dbt_name
    options = [option for option in model.options if option not in edition.never_had]
    return replace(
        model,
        dbt_name=name,
        kind="helper",
        path=edition.folder(model) / f"{name}.sql",
        description=f"`{model.dbt_name}` {edition.purpose}.",
        options=tuple(options),
        meta={edition.origin_key: model.dbt_name, **({"options": options} if options else {})},
    )


def _files_of(copy: Model, source: Path, sql: str) -> dict[Path, str]:
    declared = {"name": copy.dbt_name, "description": copy.description, "config": {"meta": copy.meta}}
    return {
        copy.path: f"-- {HEADER.format(source.as_posix())}\n{sql}",
        copy.path.with_suffix(".yml"): f"# {HEADER.format(source.with_suffix('.yml').as_posix())}\n"
        + yaml.safe_dump({"models": [declared]}, sort_keys=False, default_flow_style=None, width=120),
    }
