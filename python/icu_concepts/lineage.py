"""What a model is made from, read from the project's text without dbt."""

import re
from dataclasses import dataclass, field

from icu_concepts import catalogue
from icu_concepts.macros import macro_sources
from icu_concepts.paths import PROJECT_ROOT

_CALL = re.compile(r"(\w+)\(")
_REF = re.compile(r"\bref\('(\w+)'\)")
_REF_OF_VARIABLE = re.compile(r"\bref\(\w")
_JINJA = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)
_QUOTED = re.compile(r"'(\w+)'")
_SOURCE = re.compile(r"read_source\('\w+', '(\w+)'\)")


@dataclass(frozen=True)
class Lineage:
    """Each one's text, by name."""

    models: dict[str, str] = field(default_factory=dict)
    seeds: dict[str, str] = field(default_factory=dict)
    macros: dict[str, str] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    """The source table of each staging model."""


def lineage(model: catalogue.Model) -> Lineage:
    """The model itself is included."""
    models = {other.dbt_name: PROJECT_ROOT / other.path for other in catalogue.models()}
    seeds = {path.stem: path for path in (PROJECT_ROOT / "seeds").rglob("*.csv")}
    found, waiting = Lineage(), [model.dbt_name]
    while waiting:
        name = waiting.pop()
        if name in seeds:
            found.seeds[name] = seeds[name].read_bytes().decode()
        elif name in models and name not in found.models:
            text = found.models[name] = models[name].read_bytes().decode()
            macros = _macros_called(text)
            found.macros.update(macros)
            found.sources.update((name, table) for table in _SOURCE.findall(text))
            code = "\n".join([text, *macros.values()])
            waiting += _REF.findall(code)
            if _REF_OF_VARIABLE.search(code):
                # The variable's values are written in the model, or in a macro that it calls.
                near = [text, *(macros[called] for called in _CALL.findall(text) if called in macros)]
                waiting += _QUOTED.findall(" ".join(_JINJA.findall("\n".join(near))))
    return found


def _macros_called(text: str) -> dict[str, str]:
    known, called, waiting = macro_sources(PROJECT_ROOT), {}, _CALL.findall(text)
    while waiting:
        name = waiting.pop()
        if name in known and name not in called:
            called[name] = known[name]
            waiting += [*_CALL.findall(known[name]), f"default__{name}", f"duckdb__{name}"]
    return called
