"""Turns the selectors that users write into dbt's, so that each also selects all that it reads."""

import re
from collections.abc import Collection, Iterable

from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue

_SELECTOR = re.compile(r"(?P<before>@|\d*\+)?(?P<name>.*?)(?P<after>\+\d*)?")


def dbt_selectors(selectors: Iterable[str], datasets: Collection[str] = ()) -> list[str]:
    """`datasets` are those whose folder was given; without any, the sample of all is built."""
    translated: list[str] = []
    for selector in selectors:
        for word in selector.split() or [""]:
            parts = word.split(",")
            # To dbt a comma means "in both", which no one can mean where a table is named.
            if any(catalogue.lookup(part) for part in parts):
                translated += (_with_parents(part, datasets) for part in parts)
            else:
                translated.append(",".join(_with_parents(part, datasets) for part in parts))
    return translated


def _with_parents(selector: str, datasets: Collection[str]) -> str:
    parts = _SELECTOR.fullmatch(selector)
    if not parts or not parts["name"]:
        raise UsageError("A selector is empty. Give a name, such as sofa, or a tag, such as tag:reference.")
    if parts["after"] not in (None, "+"):
        raise UsageError(f"'{selector}' limits the depth of its children. Name them, or use {parts['name']}+ for all.")
    model = catalogue.lookup(parts["name"])
    if model and datasets and model.dataset not in datasets and not model.is_study_table:
        given = (other for other in catalogue.concepts() if other.dataset in datasets and not other.is_study_table)
        namesakes = [other.name for other in given if other.table == model.table]
        hint = f" Another database's is called {namesakes[0]}." if namesakes else ""
        raise UsageError(f"{model.name} needs a folder for --{model.dataset}.{hint}")
    with_children = parts["after"] or parts["before"] == "@"
    return ("@" if with_children else "+") + (model.dbt_name if model else parts["name"])
