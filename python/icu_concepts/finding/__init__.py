"""Finds a word among the concepts, variables, drugs and diagnoses, and in the source's dictionaries."""

import re
import warnings
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import astuple, fields
from itertools import chain
from typing import TYPE_CHECKING

from icu_concepts.database.opening import PathLike, database_path, reading
from icu_concepts.database.record import Record, read_record
from icu_concepts.errors import UsageError
from icu_concepts.finding import built
from icu_concepts.finding.categories import categories
from icu_concepts.finding.items import columns, items
from icu_concepts.finding.search import Match, Search

if TYPE_CHECKING:
    import pandas as pd


def find(words: str | Sequence[str], database: PathLike | None = None, *, scan: bool = True) -> "pd.DataFrame":
    """Each concept, variable, drug, diagnosis and source item that has all the words, with its number of stays.

    Counting the stays of source items, and searching eICU's, scans the source. `scan=False` skips both.
    What could not be searched or counted gives a warning.
    `database` defaults to ICU_CONCEPTS_DATABASE, or else icu_concepts.duckdb, and then need not exist.
    """
    import pandas as pd

    matches, notes = search_for(words, database, scan)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    columns = [column.name for column in fields(Match)]
    frame = pd.DataFrame(map(astuple, matches), columns=columns, dtype=object)
    return frame.astype(dict.fromkeys(columns, "string") | {"stays": "Int64"})


def search_for(
    words: str | Sequence[str], database: PathLike | None, scan: bool, say: Callable[[str], None] = lambda _: None
) -> tuple[list[Match], list[str]]:
    """The matches, by kind and then the likeliest first, and notes on what could not be done."""
    wanted = (words if isinstance(words, str) else " ".join(words)).lower().split()
    if not wanted or not all(word.isprintable() for word in wanted):
        raise UsageError("Give a word to find, such as ferritin.")
    path = database_path(database)
    with reading(path) if database or path.exists() else nullcontext() as connection:
        search = Search(wanted, read_record(connection, path) if connection else Record(path, {}), connection, say)
        if connection:
            connection.execute("set enable_progress_bar = false")  # It would be drawn on standard output.
        if not search.record.inputs:
            search.note(f"Nothing is built in {path}, so no stays were counted and no source was searched.")
        kinds = [part(search) for part in (built.concepts, built.variables, built.drugs, built.diagnoses, columns)]
        kinds.append(chain(items(search, scan), categories(search)))
        matches = [match for kind in kinds for match in sorted(kind, key=_rank_for(wanted))]
    return matches, search.notes


def _rank_for(words: Sequence[str]) -> Callable[[Match], tuple[object, ...]]:
    """Whole words come before parts of words, or `ph` would be lost among the phosphates."""
    wholes = [re.compile(f"(?<![a-z0-9]){re.escape(word)}(?![a-z0-9])") for word in words]

    def rank(match: Match) -> tuple[object, ...]:
        text = f"{match.name} {match.item}".lower()
        is_whole = all(whole.search(text) for whole in wholes)
        return (match.stays == 0, not is_whole, -(match.stays or 0), match.name, repr(match))

    return rank
