"""Renders each reference model's skill from the seeds, rule macros, options and YAML that the models read.

`python -m icu_concepts.skills` rewrites the committed files.
"""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import jinja2
import yaml

from icu_concepts import catalogue
from icu_concepts.errors import UsageError
from icu_concepts.macros import Macros
from icu_concepts.options import DEFAULT_DEFINITIONS, Definitions, OptionValue, resolve
from icu_concepts.paths import PROJECT_ROOT

TEMPLATES = Path(__file__).resolve().parent / "skill_templates"
_SUFFIX = ".md.j2"

# A line break inside a paragraph or list item: the next line starts no item, table row or heading.
_SOFT_BREAK = re.compile(r"(?<=\S) *\n *(?=\S)(?!- |\d{1,2}\. |\||#)")


def names() -> tuple[str, ...]:
    return tuple(sorted(path.name.removesuffix(_SUFFIX) for path in TEMPLATES.glob(f"*{_SUFFIX}")))


def render(
    name: str,
    definitions: str = DEFAULT_DEFINITIONS,
    overrides: Mapping[str, OptionValue] | None = None,
    root: Path = PROJECT_ROOT,
) -> str:
    """The text of a skill's SKILL.md, under a definitions set and any changes to its options."""
    if name not in names():
        raise UsageError(f"There is no skill '{name}'. The skills are: {', '.join(names())}.")
    chosen = resolve(definitions, overrides)
    model = next(model for model in catalogue.references(root) if model.skill == name)
    skill: Any = _environment(model, chosen, root).get_template(name + _SUFFIX).module
    front_matter = {
        "name": name,
        "description": " ".join(skill.description.split()),
        "metadata": {"tier": skill.tier, "category": skill.category, "definitions": chosen.name},
    }
    header = yaml.safe_dump(front_matter, sort_keys=False, allow_unicode=True, width=float("inf"))
    body = re.sub(r"\n{3,}", "\n\n", _SOFT_BREAK.sub(" ", str(skill))).strip()
    return f"---\n{header}---\n\n{body}\n"


def write(
    folder: Path, definitions: str = DEFAULT_DEFINITIONS, overrides: Mapping[str, OptionValue] | None = None
) -> list[Path]:
    """Write every skill as `<folder>/<name>/SKILL.md`, or none if one cannot be rendered."""
    texts = {folder / name / "SKILL.md": render(name, definitions, overrides) for name in names()}
    for path, text in texts.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    return list(texts)


def _environment(model: catalogue.Model, chosen: Definitions, root: Path) -> jinja2.Environment:
    in_force = {"", *(f"{option}={value}" for option, value in chosen.values.items())}

    def seed(name: str, **wanted: str) -> list[dict[str, str]]:
        rows = [
            row
            for row in catalogue.seed(name, root)
            if row.get("only_with", "") in in_force and wanted.items() <= row.items()
        ]
        if not rows:
            raise LookupError(f"The seed {name} has no row with {wanted}.")
        return rows

    def unit(concept: str, column: str) -> str:
        return {each.name: each.unit for each in catalogue.find(concept, root).columns if each.unit}[column]

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(code=_code, quoted=_quoted, listed=_listed)
    environment.globals.update(
        Macros(chosen.variables, root).functions,
        model=model,
        chosen=chosen,
        out={column.name: _code(column.name) for column in model.columns},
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


if __name__ == "__main__":
    for written in write(PROJECT_ROOT / "skills"):
        print(written.relative_to(PROJECT_ROOT))
