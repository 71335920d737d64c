"""The skills' templates, and what they are lent: the seeds, rules, options and YAML that the models read."""

import re
from functools import cache
from pathlib import Path

import jinja2
import jinja2.bccache

from icu_concepts.library import catalogue
from icu_concepts.library.lifting import lifters
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import Definitions
from icu_concepts.words import listed

TEMPLATES = Path(__file__).resolve().parent / "templates"
SUFFIX = ".md.j2"

# A line break inside a paragraph or list item: the next line starts no item, table row or heading.
_SOFT_BREAK = re.compile(r"(?<=\S) *\n *(?=\S)(?!- |\d{1,2}\. |\||#)")
_FENCED = re.compile(r"(^```.*?^```$)", re.DOTALL | re.MULTILINE)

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
    return tuple(sorted(path.name.removesuffix(SUFFIX) for path in TEMPLATES.glob(f"*{SUFFIX}")))


def reflowed(markdown: str) -> str:
    """With each paragraph and list item on one line. Fenced code keeps its lines."""
    parts = _FENCED.split(markdown)
    parts[::2] = [re.sub(r"\n{3,}", "\n\n", _SOFT_BREAK.sub(" ", prose)) for prose in parts[::2]]
    return "".join(parts).strip()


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
    environment.filters.update(code=_code, quoted=_quoted, listed=listed)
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
