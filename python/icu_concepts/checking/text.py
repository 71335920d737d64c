"""A check, laid out for the terminal."""

from collections.abc import Iterator

from icu_concepts.checking import wording
from icu_concepts.checking.findings import Database, Findings
from icu_concepts.checking.wording import Table
from icu_concepts.terminal import aligned, wrapped


def report(findings: Findings) -> str:
    parts = [wrapped(wording.origin(findings)), wrapped(wording.HIDING)]
    parts += [part for database in findings.databases for part in _database(database)]
    return "\n\n".join(part for part in parts if part)


def _database(database: Database) -> Iterator[str]:
    yield f"{wording.heading(database)}\n{'=' * len(wording.heading(database))}"
    yield from (wrapped(f"WARNING: {warning}") for warning in database.warnings)
    yield wrapped(wording.absent_tables(database))
    yield "\n  ".join([wording.verdict(database), *wording.falls(database)])
    yield from map(_table, (*wording.prevalences(database), *_mortality(database)))
    yield wrapped(wording.unshown(database))
    yield from map(_table, (*wording.coverage(database), *wording.of_the_source(database)))
    yield wrapped(wording.not_built(database))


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
    lines = aligned([table.header, *table.rows], table.text_columns) if table.rows else []
    return "\n".join([wrapped(f"{table.title}. {table.note}"), *(f"  {line}" for line in lines)])
