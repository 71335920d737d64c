"""What a cohort can add to its stays. Each is a request for one of the macros in macros/study/."""

import difflib
import math
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue
from icu_concepts.words import listed

Names = str | Iterable[str]
Bound = float | str | None
"""Hours from the event; SQL for an hour since ICU entry, such as a column; or None for no bound."""

_SUMMARIES = ("first", "last", "lowest", "highest", "mean", "total")
_UNBOUNDED = 1e9
_CODES = {"icd9": r"[0-9]{1,5}|V[0-9]{0,4}|E[0-9]{0,4}", "icd10": r"[A-Z]([0-9][0-9A-Z]{0,5})?"}


@dataclass(frozen=True)
class Window:
    start: Bound
    end: Bound
    since: str | None

    @classmethod
    def of(cls, hours: object, since: str | None) -> "Window":
        if not (isinstance(hours, tuple | list) and len(hours) == 2 and all(map(_is_bound, hours))):
            raise UsageError("`hours` is a start and an end, such as (0, 24), (-6, None) or (0, 'icu_exit_hour').")
        if all(isinstance(bound, Real) for bound in hours) and hours[0] > hours[1]:
            raise UsageError(f"The window {tuple(hours)} ends before it starts.")
        if since is not None and not (isinstance(since, str) and since.strip()):
            raise UsageError("`since` names a column that holds an hour, such as 'sepsis_hour'.")
        return cls(hours[0], hours[1], since)

    @property
    def event(self) -> str:
        """SQL over a stay's columns, as the two bounds are. It may end in a comment."""
        return f"({self.since or 0}\n)::double"

    @property
    def bounds(self) -> tuple[str, str]:
        """Both are NULL for a stay without the event."""
        return self._hour(self.start, -_UNBOUNDED), self._hour(self.end, _UNBOUNDED)

    def _hour(self, bound: Bound, unbounded: float) -> str:
        if isinstance(bound, str):
            return f"case when {self.event} is not null then ({bound}\n)::double end"
        return f"{self.event} + {unbounded if bound is None else float(bound)}"


@dataclass(frozen=True)
class Added:
    """Give it a name in the `columns` of `cohort`."""

    macro: str
    arguments: Mapping[str, Any]
    window: Window
    outputs: Mapping[str, str]
    """The macro's column, by what follows the name."""


def measured(
    variable: str,
    summary: str,
    hours: tuple[Bound, Bound],
    *,
    since: str | None = None,
    origin: Names | None = None,
    known_by_end: bool = False,
) -> Added:
    """A variable's first, last, lowest, highest or mean value in a window, or the total of urine. NULL without any.

    `hours` count from ICU entry, or from the column `since`, and include the start but not the end.
    `origin` keeps "lab", "chart" or "monitor". `known_by_end` leaves out what was recorded after the window.
    """
    check_names("summary", [summary], _SUMMARIES)
    if summary == "total" and variable != "urine":
        raise UsageError("Only urine is an amount that has a total.")
    origins = check_names("origin", origin, ("lab", "chart", "monitor"))
    arguments = {"variable": variable, "origins": origins, "known_by_end": known_by_end}
    return Added("summarise_variable", arguments, Window.of(hours, since), {"": summary})


def exposed(
    drugs: Names,
    hours: tuple[Bound, Bound],
    *,
    since: str | None = None,
    evidence: Names | None = None,
    route: Names | None = None,
    begun: bool = False,
) -> Added:
    """Exposure to drugs or classes in a window: NAME is 1, 0 or NULL, with NAME_hour and NAME_dose.

    `evidence` keeps "administration", "infusion" or "order". With `begun`, only what starts in the window counts.
    """
    known = {row[name] for row in catalogue.seed("drugs") for name in ("drug", "drug_class", "subclass")} - {""}
    routes = {row["value"] for row in catalogue.seed("words") if row["kind"] == "route"} - {"not_systemic"}
    arguments = {
        "drugs": check_names("drug or class", drugs or [], known),
        "evidence": check_names("evidence", evidence, ("administration", "infusion", "order")),
        "routes": check_names("route", route, routes),
        "begun": begun,
    }
    outputs = {"": "exposed", "_hour": "first_hour", "_dose": "total_dose"}
    return Added("drug_exposure", arguments, Window.of(hours, since), outputs)


def diagnosed(
    *,
    icd9: Names = (),
    icd10: Names = (),
    max_rank: int | None = None,
    hours: tuple[Bound, Bound] | None = None,
    since: str | None = None,
) -> Added:
    """1 if a code of the stay starts with one of these, 0 if it has only others of those versions, and else NULL.

    `max_rank=1` takes the primary diagnosis. Only eICU's codes have a time for `hours` to bound.
    """
    codes = {"icd9": _prefixes("icd9", icd9), "icd10": _prefixes("icd10", icd10)}
    if not any(codes.values()):
        raise UsageError("Give the codes, for both versions if you can: diagnosed(icd9='427.31', icd10='I48').")
    if max_rank is not None and not (isinstance(max_rank, int) and max_rank >= 1):
        raise UsageError("max_rank is a whole number from 1.")
    if since and hours is None:
        raise UsageError("`since` needs `hours`.")
    window = Window.of((None, None) if hours is None else hours, since)
    return Added(
        "diagnosis_flag", codes | {"max_rank": max_rank, "timed": hours is not None}, window, {"": "diagnosed"}
    )


def check_names(kind: str, names: Names | None, known: Collection[str]) -> list[str] | None:
    if names is None:
        return None
    if not (given := [names] if isinstance(names, str) else list(names)):
        raise UsageError(f"Name at least one {kind}.")
    for name in given:
        if name not in known:
            near = difflib.get_close_matches(str(name).lower(), known, cutoff=0.75) if len(known) > 8 else sorted(known)
            hint = (
                f"Did you mean {listed(near, 'or')}?"
                if near
                else "`icu-concepts find WORD` searches ours and the source's."
            )
            raise UsageError(f"There is no {kind} {name!r}. {hint}")
    return list(dict.fromkeys(given))


def _prefixes(version: str, codes: Names) -> list[str]:
    given = list(codes) if isinstance(codes, Iterable) and not isinstance(codes, str) else [codes]
    if not all(isinstance(code, str) for code in given):
        raise UsageError("Give codes as text, since a number loses its zeros: '038', not 38.")
    prefixes = [code.strip().replace(".", "").upper() for code in given]
    for code, prefix in zip(given, prefixes, strict=True):
        if not re.fullmatch(_CODES[version], prefix):
            raise UsageError(f"{code!r} is not the start of an {version} code. List each, without ranges or wildcards.")
    return prefixes


def _is_bound(bound: object) -> bool:
    return (
        bound is None
        or (isinstance(bound, str) and bool(bound.strip()))
        or (isinstance(bound, Real) and math.isfinite(bound))
    )
