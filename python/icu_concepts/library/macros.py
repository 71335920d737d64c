"""Evaluates the project's pure dbt macros without starting dbt, so that options, bands and windows live in one place.

    Macros({"definitions": "mimic-code"}).call("option", "culture_before_hours")

A macro is pure when it needs no database or graph. SQL comes out in DuckDB's dialect.
"""

import hashlib
import json
import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any, NoReturn

import jinja2
import pytz

from icu_concepts.errors import IcuConceptsError
from icu_concepts.library import catalogue
from icu_concepts.paths import PROJECT_ROOT

MARKER = "[icu-concepts] "
"""Starts each message that the dbt project means for the user."""

# Macros are cut out one by one, because their files may also hold blocks that only dbt can parse.
_MACRO = re.compile(r"\{%-?\s*macro\s+(\w+)\s*\(.*?\{%-?\s*endmacro\s*-?%\}", re.DOTALL)
_JINJA = jinja2.Environment(extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"])


class MacroError(IcuConceptsError):
    """A macro called `exceptions.raise_compiler_error`."""


class _Return(Exception):
    """Carries the value of dbt's `return(...)` out of a macro."""


class Macros:
    """The project's macros under the given dbt vars. `lent` stands in for what else dbt offers, such as `ref`."""

    def __init__(self, variables: Mapping[str, Any] | None = None, root: Path = PROJECT_ROOT, **lent: Any) -> None:
        self._sources = macro_sources(root)
        self._loaded: dict[str, Callable[..., Any]] = {}
        self.functions: dict[str, Callable[..., Any]] = {name: partial(self.call, name) for name in self._sources}
        """Every macro by name, ready to be the globals of another template."""
        given = dict(variables or {})
        self._context = {
            **self.functions,
            "icu_concepts": SimpleNamespace(**self.functions),
            "var": lambda name, default=None: given.get(name, default),
            "env_var": lambda name, default="": default,
            "return": _return,
            "exceptions": SimpleNamespace(raise_compiler_error=_raise_compiler_error),
            "execute": True,
            "model": None,
            "modules": SimpleNamespace(re=re, pytz=pytz),
            "tojson": json.dumps,
            "fromjson": json.loads,
            "zip": zip,
            "local_md5": lambda text: hashlib.md5(text.encode(), usedforsecurity=False).hexdigest(),
            "adapter": SimpleNamespace(dispatch=self._dispatch, quote='"{}"'.format),
            "ref": lambda name: _relations(root)[name],
            "config": lambda **settings: "",
            **lent,
        }

    def render(self, sql: str, /, **values: Any) -> str:
        """What dbt would compile from the text of a model or an analysis."""
        return jinja2.Template.from_code(_JINJA, _compile(sql), {**_JINJA.globals}).render(self._context, **values)

    def call(self, macro: str, /, *args: Any, **kwargs: Any) -> Any:
        """What the macro returns, or else the text that it renders."""
        if macro not in self._loaded:
            template = jinja2.Template.from_code(_JINJA, _compile(self._sources[macro]), {**_JINJA.globals})
            self._loaded[macro] = getattr(template.make_module(self._context), _own_name(macro))
        try:
            return self._loaded[macro](*args, **kwargs)
        except _Return as returned:
            return returned.args[0]

    def _dispatch(self, macro: str, package: str) -> Callable[..., Any]:
        return self.functions.get(f"duckdb__{macro}") or self.functions[f"default__{macro}"]


@cache
def _relations(root: Path) -> dict[str, str]:
    seeds = {name: catalogue.relation_of(name, root) for name in catalogue.seed_paths(root)}
    return seeds | {model.dbt_name: model.relation for model in catalogue.models(root)}


@cache
def macro_sources(root: Path) -> dict[str, str]:
    sources = {}
    for path in sorted((root / "macros").rglob("*.sql")):
        for match in _MACRO.finditer(path.read_text(encoding="utf-8")):
            before, after = match.string[match.start() : match.start(1)], match.string[match.end(1) : match.end()]
            sources[match[1]] = before + _own_name(match[1]) + after
    return sources


def _own_name(macro: str) -> str:
    """A macro is defined under another name, so that one that calls itself also goes through `call`."""
    return f"defined_{macro}"


@cache
def _compile(source: str) -> CodeType:
    return _JINJA.compile(source)


def _return(value: Any) -> NoReturn:
    raise _Return(value)


def _raise_compiler_error(message: str) -> NoReturn:
    raise MacroError(message.strip().removeprefix(MARKER))
