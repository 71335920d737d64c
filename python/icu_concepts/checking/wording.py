"""A check's tables and notes in words, for the terminal and the page alike."""

from collections.abc import Iterator
from dataclasses import dataclass

from icu_concepts.checking.findings import Database, Findings, Mortality, Published
from icu_concepts.checking.hiding import LEAST, Share
from icu_concepts.library.options import definitions_in_words
from icu_concepts.words import listed

FEW = f"<{LEAST}"
HIDING = (
    f"This report holds only counts. Those from 1 to {LEAST - 1} are hidden, and so is a count that falls short of its "
    "total by that little. 0 is shown. Intervals are Wilson's, at 95%."
)
MORTALITY = (
    f"Each stay with a known outcome counts at its worst level. Levels are pooled until each has {LEAST} deaths and "
    f"{LEAST} survivors; stays without a level join the mildest if they have too few. Before that, each level is "
    "tested against every milder one: Fisher's exact test, one-sided, on one stay of each admission, at 5% over all of "
    "this database's comparisons (Bonferroni). A fall is a reason to read charts, not proof of a fault."
)


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    header: tuple[str, ...]
    rows: list[tuple[str, ...]]
    text_columns: int = 1
    """The first so many are text, and the others numbers."""


def origin(report: Findings) -> str:
    definitions = definitions_in_words(report.definitions, report.overrides)
    absent = f" The file does not hold {listed(report.absent_databases, 'or')}." if report.absent_databases else ""
    return f"Definitions: {definitions}. Built by {listed(report.built_by)}, checked by {report.checked_by}.{absent}"


def heading(database: Database) -> str:
    return database.title + ("" if database.stays is None else f": {database.stays:,} stays")


def falls(database: Database) -> list[str]:
    return [
        f"{score_name(table)}: {'; '.join(f'{fall.level} is below {fall.below}' for fall in table.falls)}"
        for table in database.mortality
        if table.falls
    ]


def verdict(database: Database) -> str:
    tested = [table for table in database.mortality if table.falls is not None]
    if not tested:
        return "No score could be tested against mortality."
    if falls(database):
        return "Mortality falls as a score worsens, by more than chance explains:"
    if not any(table.levels for table in tested):
        return "No fall in mortality was found, but there are too few deaths or survivors to tell much."
    return "No score has a fall in mortality that chance does not explain."


def score_name(table: Mortality) -> str:
    return f"{table.concept}, {table.worst} {table.score}"


def unshown(database: Database) -> str:
    names = [score_name(table) for table in database.mortality if not table.levels]
    which = "any score" if len(names) == len(database.mortality) else "; ".join(names)
    return f"Too few deaths or survivors to show two levels of {which}." if names else ""


def count(share: Share) -> str:
    if share.hidden:
        return {"few": FEW, "nearly_all": f"all but {FEW}", "unsaid": "hidden"}[share.hidden]
    return f"{share.count:,}"


def fraction(share: Share) -> str:
    return count(share) + ("" if share.of is None else f" of {share.of:,}")


def percent(share: Share) -> str:
    return "" if share.percent is None else f"{share.percent:.1f}"


def interval(share: Share) -> str:
    return "{:.1f} to {:.1f}".format(*share.interval) if share.interval else ""


def estimate(share: Share) -> str:
    return f"{percent(share)} ({interval(share)})" if share.interval else ""


def prevalences(database: Database) -> Iterator[Table]:
    if database.prevalences:
        sources = dict.fromkeys(row.published.source for row in database.prevalences if row.published)
        note = "Among the stays of which it is known, or among all where the number of unknown ones is hidden. "
        note += f"Published: {'; '.join(sources)}." if sources else "No published figure is listed for these."
        rows = [
            (
                row.name,
                fraction(row.stays) if row.stays.of != 0 else "not known",
                estimate(row.stays),
                count(row.unknown),
                _span(row.published),
            )
            for row in database.prevalences
        ]
        header = ("Stays with", "Stays", "% (95%)", "Unknown", "Published %")
        width = len(header) - (not sources)
        yield Table("Prevalences", note, header[:width], [row[:width] for row in rows])


def _span(figure: Published | None) -> str:
    if figure is None:
        return ""
    return f"about {figure.low:g}" if figure.low == figure.high else f"{figure.low:g} to {figure.high:g}"


def coverage(database: Database) -> Iterator[Table]:
    if database.coverage:
        note = (
            "The stays that have a row with a value or, for a score, a total. "
            "A table of a drug or an event has rows only for some."
        )
        rows: list[tuple[str, ...]] = [
            (row.concept + ("" if row.by == "stay" else f" (by {row.by})"), count(row.stays), percent(row.stays))
            for row in database.coverage
        ]
        yield Table("Coverage", note, ("Concept", "Stays", "%"), rows)


def of_the_source(database: Database) -> Iterator[Table]:
    if database.missing_feeds:
        yield Table(
            "Hospitals that feed nothing",
            "No stay of these hospitals has a row of the feed. With few stays a hospital, that can be chance.",
            ("Feed", "Hospitals", "Their stays", "% of stays"),
            [
                (row.feed, fraction(row.hospitals), count(row.stays), percent(row.stays))
                for row in database.missing_feeds
            ],
        )
    if database.ventilation_against_apache:
        yield Table(
            "First-day ventilation against APACHE",
            "The stays in which the episodes agree with APACHE's flag, which they do not read. Both come from the same "
            "bedside records, so this shows that those are read alike, not that they are right.",
            ("APACHE says", "Episodes agree", "% (95%)"),
            [
                (says, fraction(share), estimate(share))
                for row in database.ventilation_against_apache
                for says, share in ((row.support, row.flagged), (f"not {row.support}", row.not_flagged))
            ],
        )
    if database.rejected is not None:
        note = "Source rows left out for their value. Labels that the project's lists do not spell out are pooled."
        rows: list[tuple[str, ...]] = [
            (f"{row.source_table}: {row.label or 'other labels'}", row.reason, f"{row.rows:,}" if row.rows else FEW)
            for row in database.rejected
        ]
        yield Table("Rejected", note if rows else "No row was rejected.", ("Item", "Reason", "Rows"), rows, 2)


def absent_tables(database: Database) -> str:
    if not database.absent_tables:
        return ""
    return (
        f"Absent or empty in the input: {', '.join(database.absent_tables)}. "
        "What needs such a table is unknown, and a score or stage rests on the others."
    )


def not_built(database: Database) -> str:
    return f"Not built: {', '.join(database.not_built)}." if database.not_built else ""
