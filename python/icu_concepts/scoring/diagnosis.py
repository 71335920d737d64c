"""Says in words whether an answer's grain or its values are wrong."""

from collections.abc import Iterator

from icu_concepts.scoring.comparison import ColumnCounts, Counts
from icu_concepts.scoring.tables import Table
from icu_concepts.tasks import ColumnType, Contract

_SPELLING: dict[ColumnType, str] = {
    "number": "write numbers like 1234.5, without blanks or units, and leave a missing value empty rather than NA",
    "timestamp": "write times like 2100-01-31 08:00:00, without a zone, and leave a missing value empty",
}


def diagnose(contract: Contract, answer: Table, counts: Counts) -> list[str]:
    sentences = []
    if lacking := answer.lacking(list(contract.columns)):
        sentences.append(f"Required columns are absent: {lacking}.")
    if repeated := [name for name in contract.columns if answer.header.count(name) > 1]:
        sentences.append(f"More than one column is called {', '.join(repeated)}. The first was compared.")
    if not counts.answer_rows:
        return [*sentences, "The answer has a header but no rows."]
    return [
        *sentences,
        *_grain(contract, counts),
        *_values(contract, answer, counts),
        *_unscored(contract, answer, counts),
    ]


def _grain(contract: Contract, counts: Counts) -> Iterator[str]:
    grain = f"one row for each {' and '.join(contract.key)} of the reference"
    key_types = {contract.columns[name] for name in contract.key}
    spelling = "; ".join(advice for kind, advice in _SPELLING.items() if kind in key_types)
    faults = {
        "Keys of the reference that the answer lacks": counts.missing_keys,
        "Keys that the reference does not have": counts.extra_keys - counts.empty_keys - counts.unparseable_keys,
        "Rows that repeat an earlier row's key": counts.repeated_rows,
        "Rows with an empty key, such as rows of nothing but separators": counts.empty_keys,
        f"Rows whose key cannot be parsed ({spelling})": counts.unparseable_keys,
    }
    yield f"The grain is wrong: there should be {grain}." if any(faults.values()) else f"The grain is right: {grain}."
    yield from (f"{fault}: {count:,}." for fault, count in faults.items() if count)


def _values(contract: Contract, answer: Table, counts: Counts) -> Iterator[str]:
    present = {name: column for name, column in counts.scored.items() if name in answer.fields}
    if not counts.shared_keys or not present:
        yield f"No value could be compared, because the two share no {'key' if present else 'scored column'}."
    elif counts.matching_rows == counts.shared_keys:
        scope = "" if len(present) == len(counts.scored) else ", in the columns that are there"
        values = "scored values" if counts.differing_unscored_columns else "values"
        yield f"The {values} are right wherever the two share a key{scope}."
    else:
        wrong = counts.shared_keys - counts.matching_rows
        yield f"The values are wrong for {wrong:,} of {counts.shared_keys:,} shared keys."
        for name, column in present.items():
            if column.matching < counts.shared_keys:
                yield f"{name}: {_column_faults(column, contract.columns[name], counts.shared_keys)}."


def _unscored(contract: Contract, answer: Table, counts: Counts) -> Iterator[str]:
    for name in counts.differing_unscored_columns:
        if column := counts.unscored[name]:
            yield f"{name}, which is not scored: {_column_faults(column, contract.columns[name], counts.shared_keys)}."
        elif name in answer.fields:
            yield f"{name}, which is not scored, cannot be compared: the reference lacks it."


def _column_faults(column: ColumnCounts, kind: ColumnType, shared_keys: int) -> str:
    faults = {
        "empty where the reference has a value": column.wrongly_empty,
        "filled where the reference is empty": column.wrongly_filled,
        "differing only in letter case or outer blanks": column.other_case_or_blanks,
        f"not a {kind} ({_SPELLING.get(kind)})": column.unparseable,
    }
    faults = {"with another value": shared_keys - column.matching - sum(faults.values()), **faults}
    return ", ".join(f"{count:,} {fault}" for fault, count in faults.items() if count)
