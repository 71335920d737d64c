"""Checks a user's own rows of the seed `variables` against the sources, the seed and each other."""

import math
import re
from collections.abc import Sequence
from pathlib import Path

from icu_concepts.building.variables_file import NEEDED, OF_THE_VARIABLE, RULE, BadRow, Row, filled_rows, typed
from icu_concepts.database.opening import PathLike
from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros
from icu_concepts.library.sources import source_tables

_TABLES = {
    "mimic-iv": ("labevents", "chartevents"),
    "eicu": ("lab", "nurseCharting", "respiratoryCharting", "vitalPeriodic", "vitalAperiodic"),
    "clif": ("labs", "vitals", "patient_assessments", "respiratory_support"),
}
_ON_THE_UNIT = ("unit", "unit_not", "unit_starts")
_CONDITIONS = {"labevents": ("specimen",), "lab": _ON_THE_UNIT, "labs": _ON_THE_UNIT}
_WITH_A_COLUMN_FOR_EACH_ITEM = {
    "vitalPeriodic": "vitalperiodic",
    "vitalAperiodic": "vitalaperiodic",
    "respiratory_support": "clif_respiratory_support",
}


def read_own_variables(file: PathLike) -> list[Row]:
    """Without empty cells, and without rows that only repeat the seed's."""
    path, kinds = Path(file).expanduser(), {name: kind for name, (_, kind) in Macros().call("variable_columns").items()}
    ours, own = [typed(row, kinds) for row in catalogue.seed("variables")], list[Row]()
    for line, cells in filled_rows(path, list(kinds)):
        try:
            row = typed(cells, kinds)
            if not any(all(row.get(name) == other.get(name) for name in RULE) for other in ours):
                own.append(_checked(row, [*ours, *own]))
        except BadRow as fault:
            raise UsageError(f"{path}, line {line}: {fault}.") from None
    return own


def _checked(row: Row, before: Sequence[Row]) -> Row:
    if absent := [name for name in NEEDED if name not in row]:
        raise BadRow(f"{absent[0]} is empty")
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,49}", row["variable"]):
        raise BadRow("a variable's name starts with a letter, and has at most 50 letters, digits and underscores")
    if row["database"] not in _TABLES:
        raise BadRow(f"the database must be one of {', '.join(_TABLES)}")
    tables = {name.lower(): name for name in _TABLES[row["database"]]}
    if row["table"].lower() not in tables:
        raise BadRow(f"the table must be one of {', '.join(tables.values())}")
    row = row | {"table": tables[row["table"].lower()]}
    row |= {"item": _item(row["table"], row["item"])}
    if "condition" in row:
        row["condition"] = _condition(row["table"], row["condition"])
        if row["table"] == "labs" and _is_converted(row):
            raise BadRow(f"results of {row['item']} are already converted to CLIF's unit, so leave the condition empty")
    namesakes = [other for other in before if other["variable"] == row["variable"]]
    row = _with_limits(row, namesakes)
    if not row["factor"]:
        raise BadRow("the factor is 0")
    if row["priority"] not in range(1, 100):
        raise BadRow("the priority must be a whole number from 1 to 99")
    if row.get("raw_from", -math.inf) >= row.get("raw_below", math.inf):
        raise BadRow("raw_from must be less than raw_below")
    if any(_overlap(row, other) for other in namesakes):
        raise BadRow(f"{row['variable']} already reads the same values of this item")
    return row


def _item(table: str, item: str) -> str:
    if table.endswith("events"):
        if not (whole := re.fullmatch(r"([0-9]{1,9})([.]0*)?", item)):
            raise BadRow(f"an item of {table} is its itemid, a whole number")
        return str(int(whole[1]))
    if table in _WITH_A_COLUMN_FOR_EACH_ITEM:
        types = source_tables()[_WITH_A_COLUMN_FOR_EACH_ITEM[table]].types
        columns = [name for name, kind in types.items() if kind == "double"]
        if item.lower() not in columns:
            raise BadRow(f"an item of {table} is one of the columns {', '.join(columns)}")
        return item.lower()
    if table == "nurseCharting" and "|" not in item:
        raise BadRow("an item of nurseCharting is its label and name with a bar between, as in CVP|CVP")
    return _clif_category(item) if table in _TABLES["clif"] else item


def _as_staged(macro: str, text: str) -> str:
    """In the spelling that CLIF's staging gives it with this macro."""
    import duckdb

    with duckdb.connect() as connection:
        query = f"select {Macros().call(macro, 'given')} from (select ?::varchar as given)"
        [(spelled,)] = connection.execute(query, [text]).fetchall()
    return str(spelled or "")


def _clif_category(item: str) -> str:
    if not (spelled := _as_staged("category_of", item)):
        raise BadRow("item is empty")
    synonyms = (row for row in catalogue.seed("clif_synonyms") if row["category_column"] == "lab_category")
    return next((row["category"] for row in synonyms if row["spelling"] == spelled), spelled)


def _is_converted(row: Row) -> bool:
    """Whether it is one of CLIF's tests that the seed reads, whose results are put into CLIF's unit beforehand."""
    return any((ours["table"], ours["item"]) == ("labs", row["item"]) for ours in catalogue.seed("variables"))


def _condition(table: str, condition: str) -> str:
    """MIMIC-IV writes specimens in capitals, and units are compared in lower case, as staging spells them."""
    (test, colon, word), tests = condition.partition(":"), _CONDITIONS.get(table, ())
    if not colon or test.strip().lower() not in tests:
        allowed = f"starts with {' or '.join(f'{name}:' for name in tests)}" if tests else "must be empty"
        raise BadRow(f"a condition on {table} {allowed}")
    word = word.upper() if table == "labevents" else word.lower().replace('"', "")
    if table == "labs":
        word = _as_staged("unit_of", word)
    return f"{test.strip().lower()}:{word.strip()}"


def _with_limits(row: Row, namesakes: Sequence[Row]) -> Row:
    """A variable has one unit and one range, which its later rows may leave out."""
    first = namesakes[0] if namesakes else row
    for name in OF_THE_VARIABLE:
        if name not in first:
            raise BadRow(f"a new variable needs its {name}")
        if row.get(name, first[name]) != first[name]:
            remedy = "Leave that cell empty, or give the variable another name"
            raise BadRow(f"{row['variable']} has {first[name]} as its {name}. {remedy}")
    if first["low"] > first["high"]:
        raise BadRow("low is above high")
    return row | {name: first[name] for name in OF_THE_VARIABLE}


def _overlap(one: Row, other: Row) -> bool:
    conditions = {one.get("condition", ""), other.get("condition", "")}
    words = {condition.partition(":")[2] for condition in conditions}
    tests = {condition.partition(":")[0] for condition in conditions}
    are_apart = tests == {"unit", "unit_not"} if len(words) == 1 else tests in ({"unit"}, {"specimen"})
    return (
        all(one[name] == other[name] for name in NEEDED)
        and not are_apart
        and one.get("raw_from", -math.inf) < other.get("raw_below", math.inf)
        and other.get("raw_from", -math.inf) < one.get("raw_below", math.inf)
    )
