"""Renders each skill from the seeds, rule macros, options and YAML that the models read."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import jinja2.bccache
import yaml

from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.lifting import lifters
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import DEFAULT_DEFINITIONS, PAPER_DEFINITIONS, Definitions, OptionValue, resolve
from icu_concepts.paths import PROJECT_ROOT

TEMPLATES = Path(__file__).resolve().parent / "templates"
_SUFFIX = ".md.j2"

# A line break inside a paragraph or list item: the next line starts no item, table row or heading.
_SOFT_BREAK = re.compile(r"(?<=\S) *\n *(?=\S)(?!- |\d{1,2}\. |\||#)")
_FENCED = re.compile(r"(^```.*?^```$)", re.DOTALL | re.MULTILINE)

_SEAL = "\n<!-- Installed by icu-concepts. SHA-256 of the text above: {} -->\n"
_seed = cache(catalogue.seed)


class _CompiledTemplates(jinja2.BytecodeCache):
    """Each rendering has its own environment, and compiling would be most of its time."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _CompiledTemplates()


def names() -> tuple[str, ...]:
    return tuple(sorted(path.name.removesuffix(_SUFFIX) for path in TEMPLATES.glob(f"*{_SUFFIX}")))


def benchmark_names() -> tuple[str, ...]:
    """The skills of the benchmark's references. A solver is given no other."""
    return tuple(sorted({model.skill for model in catalogue.references() if model.skill}))


def models_of(name: str, root: Path = PROJECT_ROOT) -> tuple[catalogue.Model, ...]:
    """What a skill describes: the references that name it or, without any, the concepts that do. It may be nothing."""
    if name not in names():
        raise UsageError(f"There is no skill '{name}'. The skills are: {', '.join(names())}.")
    naming = [model for model in catalogue.public_models(root) if model.skill == name]
    return tuple([model for model in naming if model.kind == "reference"] or naming)


def reference_of(name: str, root: Path = PROJECT_ROOT) -> catalogue.Model:
    """The MIMIC-IV reference model that one of the benchmark's skills describes."""
    for model in models_of(name, root):
        if (model.kind, model.dataset) == ("reference", "mimic-iv"):
            return model
    raise UsageError(f"The skill '{name}' describes no reference.")


@cache
def options_behind(dbt_name: str) -> frozenset[str]:
    """The options that a model reads, itself or through its ancestors. A seed has none."""
    model = next((each for each in catalogue.models() if each.dbt_name == dbt_name), None)
    if model is None:
        return frozenset()
    parents = set()

    def ref(name: str) -> str:
        parents.add(name)
        return name

    if not dbt_name.startswith("stg_"):
        Macros(ref=ref).render((PROJECT_ROOT / model.path).read_text(encoding="utf-8"))
    return frozenset(model.options).union(*map(options_behind, parents))


def render(
    name: str,
    definitions: str | None = None,
    overrides: Mapping[str, OptionValue] | None = None,
    root: Path = PROJECT_ROOT,
) -> str:
    """The text of a skill's SKILL.md, under a definitions set and any changes to its options.

    Without a set, it starts from the one that a new build gives its models: the paper's, if they are references.
    """
    described = models_of(name, root)
    references = [model for model in described if model.kind == "reference"]
    own_set = PAPER_DEFINITIONS if references else DEFAULT_DEFINITIONS
    chosen = resolve(own_set if definitions is None else definitions, overrides)
    on_mimic = [model for model in described if model.dataset == "mimic-iv"]
    environment = template_environment(next(iter(on_mimic), None), chosen, root)
    environment.globals["models"] = on_mimic
    skill: Any = environment.get_template(name + _SUFFIX).module
    notice = _notice(references, chosen, environment) if references else ""
    front_matter = {
        "name": name,
        "description": " ".join(f"{skill.description} {notice}".split()),
        "metadata": {"tier": skill.tier, "category": skill.category, "definitions": chosen.name},
    }
    header = yaml.safe_dump(front_matter, sort_keys=False, allow_unicode=True, width=float("inf"))
    on_eicu = [
        template_environment(adapted, chosen, root).get_template(f"eicu/{name}{_SUFFIX}").render()
        for adapted in described
        if adapted.dataset == "eicu"
    ]
    title, _, rules = str(skill).strip().partition("\n")
    body = reflowed("\n\n".join([title, notice, rules, *on_eicu]))
    return f"---\n{header}---\n\n{body}\n"


def _notice(references: list[catalogue.Model], chosen: Definitions, environment: jinja2.Environment) -> str:
    """The words that keep a reader from taking a reference for the concept, or a variant for the paper's."""
    changed = {option for option, value in resolve(PAPER_DEFINITIONS).values.items() if chosen.values[option] != value}
    is_variant = any(option in options_behind(model.dbt_name) for option in changed for model in references)
    return environment.get_template(f"parts/reference_notice{_SUFFIX}").render(is_variant=is_variant)


def reflowed(markdown: str) -> str:
    """With each paragraph and list item on one line. Fenced code keeps its lines."""
    parts = _FENCED.split(markdown)
    parts[::2] = [re.sub(r"\n{3,}", "\n\n", _SOFT_BREAK.sub(" ", prose)) for prose in parts[::2]]
    return "".join(parts).strip()


def write(
    folder: Path, definitions: str | None = None, overrides: Mapping[str, OptionValue] | None = None
) -> list[Path]:
    """Write every skill as `<folder>/<name>/SKILL.md`, or none if one cannot be rendered."""
    return _write_files(_files(folder, definitions, overrides))


def install(
    folder: Path,
    definitions: str | None = None,
    overrides: Mapping[str, OptionValue] | None = None,
    *,
    force: bool = False,
) -> list[Path]:
    """As `write`, for a user's folder: each file ends with a checksum, by which the next install knows its own."""
    texts = _files(folder.expanduser(), definitions, overrides)
    try:
        theirs = [str(path) for path, text in texts.items() if path.exists() and not _is_ours(path, text)]
        if theirs and not force:
            raise IcuConceptsError(
                f"Nothing was installed. icu-concepts did not install these files, or they were edited since: "
                f"{', '.join(theirs)}. Move them, or give --force to replace them."
            )
        return _write_files({path: _sealed(text) for path, text in texts.items()})
    except OSError as error:
        raise IcuConceptsError(f"Cannot install into {folder}: {error}") from None


def _files(folder: Path, definitions: str | None, overrides: Mapping[str, OptionValue] | None) -> dict[Path, str]:
    return {folder / name / "SKILL.md": render(name, definitions, overrides) for name in names()}


def _write_files(texts: Mapping[Path, str]) -> list[Path]:
    for path in texts:
        path.parent.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        # Renaming leaves no half-written skill, and does not write through a link into another file.
        partial = path.with_name(".SKILL.md.partial")
        partial.write_text(text, encoding="utf-8", newline="\n")
        partial.replace(path)
    return list(texts)


def _sealed(text: str) -> str:
    return text + _SEAL.format(hashlib.sha256(text.encode()).hexdigest())


def _is_ours(path: Path, new_text: str) -> bool:
    found = path.read_text(encoding="utf-8-sig", errors="replace")
    return found in (new_text, _sealed(found[: -len(_sealed(""))]))


def template_environment(model: catalogue.Model | None, chosen: Definitions, root: Path) -> jinja2.Environment:
    in_force = {"", *(f"{option}={value}" for option, value in chosen.values.items())}

    def seed(name: str, *, every_set: bool = False, **wanted: str) -> list[dict[str, str]]:
        rows = [
            row
            for row in _seed(name, root)
            if (every_set or row.get("only_with", "") in in_force) and wanted.items() <= row.items()
        ]
        if not rows:
            raise LookupError(f"The seed {name} has no row with {wanted}.")
        return rows

    def unit(concept: str, column: str) -> str:
        return {each.name: each.unit for each in catalogue.find(concept, root).columns if each.unit}[column]

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        bytecode_cache=_COMPILED,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(code=_code, quoted=_quoted, listed=_listed)
    environment.globals.update(
        Macros(chosen.variables, root).functions,
        **lifters(chosen.variables, root),
        model=model,
        chosen=chosen,
        out={column.name: _code(column.name) for column in model.columns} if model else {},
        seed=seed,
        unit=unit,
    )
    return environment


def _code(name: str) -> str:
    return f"`{name}`"


def _quoted(label: str) -> str:
    """Quotation marks keep a label's trailing space in sight."""
    return f'"{label}"'


def _listed(items: Iterable[object], conjunction: str = "and") -> str:
    *first, last = (str(item) for item in items)
    return f"{', '.join(first)} {conjunction} {last}" if first else last
