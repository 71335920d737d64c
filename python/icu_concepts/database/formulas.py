"""Keeps a CSV file's text from being run as a formula, and its ids from being read as numbers."""

from pathlib import Path
from typing import TYPE_CHECKING

from icu_concepts.database.opening import literal, quoted

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

# Spreadsheets may trim spaces first, and East Asian ones also take the full-width signs.
_FORMULA = r"^([\t\r]|[\s\pZ\pC]*[-=+@\x{FF0D}\x{FF1D}\x{FF0B}\x{FF20}])"
_NUMBER = r" *[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)? *"


def without_formulas(rows: "DuckDBPyRelation") -> tuple["DuckDBPyRelation", int]:
    """The rows with an apostrophe before each such text, and how many there are. Text such as -5 runs nothing."""
    texts = [quoted(name) for name, kind in zip(rows.columns, rows.types, strict=True) if kind.id == "varchar"]
    tests = {
        text: f"regexp_matches({text}, '{_FORMULA}') and not regexp_full_match({text}, '{_NUMBER}')" for text in texts
    }
    if not tests:
        return rows, 0
    [counts] = rows.aggregate(", ".join(f"count(*) filter (where {test})" for test in tests.values())).fetchall()
    escaped = ", ".join(f"if({test}, chr(39) || {text}, {text}) as {text}" for text, test in tests.items())
    return rows.project(f"* replace ({escaped})"), sum(counts)


def write_csv(rows: "DuckDBPyRelation", file: Path) -> None:
    """Ids that are text are in quotes, which is all that CSV has to tell 007 from 7."""
    kinds = zip(rows.columns, rows.types, strict=True)
    ids = ", ".join(quoted(name) for name, kind in kinds if kind.id == "varchar" and name.endswith("_id"))
    rows.query("written", f"copy written to {literal(file)} (format csv{f', force_quote ({ids})' if ids else ''})")
