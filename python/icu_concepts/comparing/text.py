"""A comparison in words, for the terminal. The page shares its phrases."""

from collections.abc import Iterable, Iterator

from icu_concepts.comparing.concepts import ConceptDifference, Level, Levels, Membership
from icu_concepts.comparing.result import Database, Findings, OptionDifference
from icu_concepts.library.options import definitions_in_words
from icu_concepts.terminal import aligned, wrapped
from icu_concepts.words import counted

MOST_MOVES = 12
MOST_COLUMNS = 6


def report(comparison: Findings) -> str:
    differing, sides = comparison.differing, {"A": comparison.a, "B": comparison.b}
    sections = [
        [f"{letter}: {side.path} ({definitions(side)})" for letter, side in sides.items()],
        [wrapped(f"WARNING: {warning}", hanging="  ") for warning in warnings(comparison)],
        list(_options(comparison)),
        [f"{len(differing)} of {counted(len(comparison.concepts), 'concept')} differ."],
        list(_table(differing)) if differing else [],
        *(list(_details(concept)) for concept in differing),
        [wrapped(note, hanging="  ") for note in notes(comparison)],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def definitions(database: Database) -> str:
    own = definitions_in_words(database.definitions, database.overrides)
    of_references = set(database.references.values())
    return own + (f"; references under {' or '.join(sorted(of_references))}" if of_references - {own} else "")


def reach(option: OptionDifference, comparison: Findings) -> str:
    """Empty if the difference bears on a compared concept."""
    if not option.read_by:
        return "no compared table depends on this difference"
    return "only in references" if set(option.read_by) <= comparison.a.references.keys() else ""


def warnings(comparison: Findings) -> list[str]:
    return [
        *(
            f"A and B were built from DIFFERENT INPUT DATA for {dataset}: {comparison.a.inputs.get(dataset)} and "
            f"{comparison.b.inputs.get(dataset)} differ in {', '.join(tables)}. The counts do not measure the options."
            for dataset, tables in comparison.differing_sources.items()
        ),
        *(f"{name} is not compared: {why}. Build it again." for name, why in comparison.refused.items()),
    ]


def notes(comparison: Findings) -> list[str]:
    """What was left out, and what else than options may explain a difference."""
    found = []
    for letter, tables, columns in (
        ("A", comparison.only_in_a, {concept.name: concept.rows.columns_only_in_a for concept in comparison.concepts}),
        ("B", comparison.only_in_b, {concept.name: concept.rows.columns_only_in_b for concept in comparison.concepts}),
    ):
        if tables:
            found.append(f"Only in {letter}, so not compared: {', '.join(tables)}.")
        if lists := [f"{name} ({', '.join(names)})" for name, names in columns.items() if names]:
            found.append(f"Columns only in {letter}, so not compared: {'; '.join(lists)}.")
    if comparison.other_code:
        count = counted(len(comparison.other_code), "concept")
        found.append(f"The release, models or seeds of {count} differ between the builds, which may also change rows.")
    return found


def level(value: Level) -> str:
    return "none" if value is None else f"{value:g}"


def movement(levels: Levels) -> str:
    ways = {"higher": "higher", "lower": "lower", "gained": "with a level only in B", "lost": "with a level only in A"}
    parts = [f"{count:,} {words}" for way, words in ways.items() if (count := levels.going(way))]
    total = counted(sum(levels.stays.values()), "stay")
    return f"{levels.moved:,} of {total} moved" + (f" ({', '.join(parts)})" if parts else "")


def membership(stays: Membership) -> str:
    return f"{stays.a:,} -> {stays.b:,} ({stays.gained:,} gained, {stays.lost:,} lost)"


def changed_columns(concept: ConceptDifference) -> list[str]:
    """The most changed first."""
    columns = sorted(concept.rows.changed_by_column.items(), key=lambda column: -column[1])
    return [f"{name} {count:,}" for name, count in columns]


def _options(comparison: Findings) -> Iterator[str]:
    yield "Options that differ, from A to B:" if comparison.options else "No option differs."
    for option in comparison.options:
        remark = reach(option, comparison)
        yield f"  {option.name}: {option.a} -> {option.b}" + (f" ({remark})" if remark else "")


def _table(concepts: list[ConceptDifference]) -> Iterator[str]:
    lines = [["Concept", "Rows in A", "Rows in B", "Gained", "Lost", "Changed", "Stays"]]
    for concept in concepts:
        rows, stays = concept.rows, None if concept.stays is None else len(concept.stays)
        counts = (rows.rows_a, rows.rows_b, rows.gained, rows.lost, rows.changed if rows.key else None, stays)
        lines.append([concept.name, *("-" if count is None else f"{count:,}" for count in counts)])
    yield from aligned(lines, text_columns=1)
    if not all(concept.rows.key for concept in concepts):
        yield "Where Changed is -, the table has no unique key: a changed row counts as one lost and one gained."


def _details(concept: ConceptDifference) -> Iterator[str]:
    lines = []
    if concept.cohort:
        lines.append(f"{concept.cohort.name} stays: {membership(concept.cohort.stays)}")
        if concept.cohort.first_stays:
            lines.append(f"among patients' first stays: {membership(concept.cohort.first_stays)}")
    if concept.levels:
        lines.append(f"{concept.levels.measure}: {movement(concept.levels)}")
        if moves := [f"{level(a)}->{level(b)}: {count:,}" for (a, b), count in concept.levels.moves.items()]:
            lines.append(_first(moves, MOST_MOVES))
    if concept.rows.changed:
        lines.append(f"values changed: {_first(changed_columns(concept), MOST_COLUMNS)}")
    if lines:
        yield concept.name
        yield from (wrapped(line, "  ", hanging="  ") for line in lines)


def _first(items: Iterable[str], most: int) -> str:
    listed = list(items)
    return ", ".join(listed[:most]) + (f", and {len(listed) - most} more (see --json)" if listed[most:] else "")
