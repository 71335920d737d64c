"""Lifts numbers out of the models' SQL, so that skills and explanations say what the rule does and hold no copy of it.

Whatever is not in the expected form is refused, so a rule that changes shape stops `make generate`.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from icu_concepts.errors import IcuConceptsError
from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros
from icu_concepts.library.sql_text import columns_of_step, uncommented
from icu_concepts.paths import PROJECT_ROOT

SCORED = "scored"
"""The step in which a score has its bands."""

_NUMBER = r"-?\d+(?:\.\d+)?"
_TEXT = r"'[^']*'"
_LITERAL = rf"(?:{_NUMBER}|{_TEXT})"
_LIST = rf"{_LITERAL}(?:, {_LITERAL})*"
_HOLES = {"<n>": _NUMBER, "<text>": _TEXT, "<name>": r"\b[a-z_]\w*", "<list>": _LIST}
_HOLE = re.compile(f"({'|'.join(_HOLES)})")

_QUANTITY = r"(?:\w+\.)?(?P<quantity>\w+)"
_CONDITIONS = [
    re.compile(rf"{_QUANTITY} (?P<comparison>between) (?P<limit>{_NUMBER} and {_NUMBER})"),
    re.compile(rf"{_QUANTITY} (?P<comparison><=|>=|<>|<|>|=) (?P<limit>{_LITERAL})"),
    re.compile(rf"{_QUANTITY} (?P<comparison>in) \((?P<limit>{_LIST})\)"),
    re.compile(rf"(?P<comparison>not |){_QUANTITY}(?P<limit>)"),
]
_CASE = re.compile(rf"case (?P<whens>when .*?)(?: else (?P<otherwise>{_NUMBER}|null))? end as \w+")
_WHEN = re.compile(rf"(?P<condition>.+) then (?P<points>{_NUMBER}|null)")
_TERM = re.compile(rf"coalesce\({_QUANTITY}(?: \* (?P<times>{_NUMBER}))?(?: / (?P<over>{_NUMBER}))?, 0\)")
_ONLY_ROUNDING = ("as_compared", "as_double", "comparable")


class Condition(NamedTuple):
    quantity: str
    comparison: str
    """As in SQL, or `is` for a boolean column."""
    limit: Any
    """A list for `between` and `in`."""


class Case(NamedTuple):
    points: int | float | None
    conditions: list[Condition]
    """All must hold. Empty in the last case, which takes any other known value."""


class Band(NamedTuple):
    points: int | float | None
    quantity: str
    comparison: str
    limit: Any


def lifters(variables: Mapping[str, Any], root: Path = PROJECT_ROOT) -> dict[str, Callable[..., Any]]:
    """The functions that templates are lent, under the given dbt vars."""
    scores = Scores(variables, root)
    return {
        "stated": lambda model: stated(model, root),
        "cases": scores.cases,
        "bands": scores.bands,
        "ladder": scores.ladder,
        "terms": scores.terms,
    }


@cache
def stated(model: str, root: Path = PROJECT_ROOT) -> dict[str, Any]:
    """The values in a model's text that its YAML points at under `stated`, each by a quotation with holes in it.

    With one hole it is that value, on which every match must agree. With several it is a row for each match.
    """
    found = _model(model, root)
    text = _on_one_line(re.sub(r"\{\{-?|-?\}\}", "", catalogue.sql_of(found, root)))
    values: dict[str, Any] = {}
    declaration = found.path.with_suffix(".yml").as_posix()
    for name, quotation in found.meta.get("stated", {}).items():
        if re.search(r"\{[{%#]", quotation):
            raise IcuConceptsError(
                f"{declaration} quotes {name} with Jinja's braces. dbt would run it: leave them out."
            )
        parts = _HOLE.split(_on_one_line(quotation))
        pattern = "".join(f"({_HOLES[part]})" if part in _HOLES else re.escape(part) for part in parts)
        rows = [
            [
                _literals(cell) if hole == "<list>" else _literal(cell)
                for hole, cell in zip(parts[1::2], match.groups(), strict=True)
            ]
            for match in re.finditer(pattern + (r"(?![\w.])" if re.search(r"[\w>]$", quotation) else ""), text)
        ]
        has_one_hole = len(parts) == 3
        if not rows or (has_one_hole and any(row != rows[0] for row in rows)):
            raise IcuConceptsError(
                f'{declaration} says that {name} is in "{quotation}", but '
                f"{found.path.name} has {'different values there' if rows else 'no such words'}."
            )
        values[name] = rows[0][0] if has_one_hole else rows
    return values


class Scores:
    """The expressions of a model's step, as they are under some options."""

    def __init__(self, variables: Mapping[str, Any], root: Path) -> None:
        self._root = root
        self._macros = Macros(variables, root, ref=str, **dict.fromkeys(_ONLY_ROUNDING, str))
        self._expressions = cache(self._read)

    def cases(self, model: str, column: str, step: str = SCORED) -> list[Case]:
        """In order, since the first that holds counts. Conditions joined by `or` become cases of their own."""
        try:
            return _cases(self._expression(model, column, step))
        except ValueError as words:
            raise IcuConceptsError(
                f'{column}, in the step {step} of {model}, cannot be read as bands at "{words}". '
                "Write `case when platelets < 20 then 4 ... when platelets is not null then 0 end`."
            ) from None

    def bands(self, model: str, columns: Iterable[str] | None = None, step: str = SCORED) -> dict[str, list[Band]]:
        """By column; unless some are named, of all that the step computes. Each band is one comparison."""
        bands = {}
        for column in self._expressions(model, step) if columns is None else columns:
            cases = [case for case in self.cases(model, column, step) if case.conditions]
            if any(len(case.conditions) > 1 for case in cases):
                raise IcuConceptsError(f"{column}, in the step {step} of {model}, joins a band's conditions by `and`.")
            bands[column] = [Band(case.points, *case.conditions[0]) for case in cases]
        return bands

    def ladder(self, model: str, column: str, step: str = SCORED) -> list[Any]:
        """Points with the cut-offs between them: [8, 40, 5, 50, 0] is 8 below 40, 5 below 50, and 0 from there on."""
        bands, last = self.bands(model, [column], step)[column], self.cases(model, column, step)[-1]
        limits = [band.limit for band in bands]
        is_uniform = {band[1:3] for band in bands} == {(bands[0].quantity, "<")}
        if last.conditions or not is_uniform or limits != sorted(limits):
            raise IcuConceptsError(
                f"{column}, in the step {step} of {model}, is no ladder: "
                "one quantity, `<` rising limits, and a last case."
            )
        return [*(number for band in bands for number in (band.points, band.limit)), last.points]

    def terms(self, model: str, column: str, step: str = SCORED) -> dict[str, tuple[Any, Any]]:
        """Of a sum in brackets: each quantity, with what it is multiplied and divided by."""
        terms = {}
        for words in self._expression(model, column, step).removeprefix("(").rpartition(") as ")[0].split(" + "):
            if not (term := _TERM.fullmatch(words)):
                raise IcuConceptsError(
                    f'{column}, in the step {step} of {model}, cannot be read as a sum at "{words}". '
                    "Write `(coalesce(dopamine / 100, 0) + coalesce(vasopressin * 2.5 / 60, 0))`."
                )
            terms[term["quantity"]] = (_literal(term["times"] or "1"), _literal(term["over"] or "1"))
        return terms

    def _expression(self, model: str, column: str, step: str) -> str:
        if column not in self._expressions(model, step):
            raise IcuConceptsError(f"The step {step} of {model} has no column {column}.")
        return self._expressions(model, step)[column]

    def _read(self, model: str, step: str) -> dict[str, str]:
        sql = self._macros.render(catalogue.sql_of(_model(model, self._root), self._root))
        texts = {column.name: _on_one_line(column.text) for column in columns_of_step(model, sql, step)}
        return {name: text for name, text in texts.items() if not re.fullmatch(r"[\w.]+", text)}


def _cases(expression: str) -> list[Case]:
    whole = _CASE.fullmatch(expression)
    if not whole:
        raise ValueError(expression)
    cases = []
    for words in re.split(r" ?\bwhen ", whole["whens"])[1:]:
        when = _WHEN.fullmatch(words)
        if not when:
            raise ValueError(words)
        points, alternatives = _literal(when["points"]), when["condition"].split(" or ")
        if all(each.endswith(" is not null") for each in alternatives):
            cases.append(Case(points, []))
        else:
            cases += [Case(points, _conditions(each)) for each in alternatives]
    cases += [Case(_literal(whole["otherwise"]), [])] if whole["otherwise"] else []
    if not all(case.conditions for case in cases[:-1]):
        raise ValueError("is not null")
    return cases


def _conditions(words: str) -> list[Condition]:
    conditions = []
    for part in re.split(rf" and (?!{_NUMBER})", re.sub(r"^\((.*)\)$", r"\1", words)):
        found = next(filter(None, (form.fullmatch(part) for form in _CONDITIONS)), None)
        if not found:
            raise ValueError(part)
        quantity, comparison, limit = found["quantity"], found["comparison"], found["limit"]
        if not limit:
            conditions.append(Condition(quantity, "is", not comparison))
        else:
            is_list = comparison in ("between", "in")
            conditions.append(Condition(quantity, comparison, _literals(limit) if is_list else _literal(limit)))
    return conditions


def _literal(text: str) -> Any:
    if re.fullmatch(_NUMBER, text):
        return float(text) if "." in text else int(text)
    return None if text == "null" else text.strip("'")


def _literals(text: str) -> list[Any]:
    return [_literal(each) for each in re.findall(_LITERAL, text)]


def _on_one_line(sql: str) -> str:
    return re.sub(r"(?<=[(\[]) |,? (?=[)\]])", "", " ".join(uncommented(sql).split()))


def _model(name: str, root: Path) -> catalogue.Model:
    if name not in catalogue.by_dbt_name(root):
        raise IcuConceptsError(f"There is no model {name} to take numbers from.")
    return catalogue.by_dbt_name(root)[name]
