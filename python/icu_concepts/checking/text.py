"""A check, laid out for the terminal."""

import textwrap
from collections.abc import Iterator

from icu_concepts.checking import wording
from icu_concepts.checking.findings import Database, Findings
from icu_concepts.checking.wording import Table

WIDTH = 110


def report(findings: Findings) -> str:
    parts = [_wrapped(wording.origin(findings)), _wrapped(wording.HIDING)]
    parts += [part for database in findings.databases for part in _database(database)]
    return "\n\n".join(part for part in parts if part)


def _database(database: Database) -> Iterator[str]:
    yield f"{wording.heading(database)}\n{'=' * len(wording.heading(database))}"
    yield from (_wrapped(f"WARNING: {warning}") for warning in database.warnings)
    yield _wrapped(wording.absent_tables(database))
    yield "\n  ".join([wording.verdict(database), *wording.falls(database)])
    yield from map(_table, (*wording.prevalences(database), *_mortality(database)))
    yield _wrapped(wording.unshown(database))
    yield from map(_table, (*wording.coverage(database), *wording.of_the_source(database)))
    yield _wrapped(wording.not_built(database))


def _mortality(database: Database) -> Iterator[Table]:
    rows: list[tuple[str, ...]] = []
    for table in database.mortality:
        bands = [(band.level, band.deaths, band.has_fall) for band in table.levels]
        bands += [("none", table.unscored, False)] if table.unscored else []
        for index, (level, deaths, has_fall) in enumerate(bands):
            name, fall = "" if index else wording.score_name(table), "FALL" if has_fall else ""
            rows.append((name, level, wording.fraction(deaths), wording.estimate(deaths), fall))
    if rows:
        yield Table(
            "Hospital mortality by level", wording.MORTALITY, ("Score", "Level", "Deaths", "% (95%)", ""), rows, 2
        )


def _table(table: Table) -> str:
    rows = [table.header, *table.rows] if table.rows else []
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(
            cell.ljust(width) if index < table.text_columns else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    )
    return "\n".join([_wrapped(f"{table.title}. {table.note}"), *(f"  {line}".rstrip() for line in lines)])


def _wrapped(text: str) -> str:
    return textwrap.fill(text, WIDTH, break_long_words=False, break_on_hyphens=False)
