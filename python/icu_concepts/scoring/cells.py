"""SQL that parses and compares single cells. DuckDB's casts alone are too lenient: they take `1_0` and time zones."""

from decimal import Decimal

from icu_concepts.tasks import ColumnType

_DECIMAL = "decimal(38, 18)"
_NUMBER = r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?"
_TIMESTAMP = r"\d{4}-\d\d-\d\d([ T]([01]\d|2[0-3]):\d\d(:\d\d(\.\d+)?)?)?"


def parsed(text: str, kind: ColumnType) -> str:
    """NULL where the text is not of that type."""
    if kind == "number":
        return f"""case
            when regexp_full_match({text}, '{_NUMBER}') then try_cast({text} as {_DECIMAL})
            when lower({text}) = 'true' then 1::{_DECIMAL}
            when lower({text}) = 'false' then 0::{_DECIMAL}
        end"""
    if kind == "timestamp":
        return f"case when regexp_full_match({text}, '{_TIMESTAMP}') then try_cast({text} as timestamp) end"
    return text


def as_double(text: str, number: str) -> str:
    """Of a cell parsed as a number. DuckDB converts text many times faster than it does a wide decimal."""
    return f"case when {number} is not null then coalesce(try_cast({text} as double), {number}::double) end"


def within(answer: str, reference: str, kind: ColumnType, tolerance: Decimal) -> str:
    """Of two parsed cells. Nothing is subtracted from the answer's, which could overflow."""
    if kind == "text" or not tolerance:
        return f"{answer} = {reference}"
    margin = f"'{tolerance:f}'::{_DECIMAL}" if kind == "number" else f"to_microseconds({int(tolerance * 1_000_000)})"
    return f"{answer} between {reference} - {margin} and {reference} + {margin}"
