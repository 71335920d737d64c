"""Reads and checks the file of `--variables`: a user's own rows, in the form of the seed `variables`."""

import csv
import io
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from icu_concepts.database.opening import PathLike, reading
from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros
from icu_concepts.library.sources import source_tables

Row = dict[str, Any]

_TABLES = {
    "mimic-iv": ("labevents", "chartevents"),
    "eicu": ("lab", "nurseCharting", "respiratoryCharting", "vitalPeriodic", "vitalAperiodic"),
    "clif": ("labs", "vitals", "patient_assessments", "respiratory_support"),
}
_STAGED_ITEMS = {
    "labevents": ("stg_labevents", "itemid"),
    "chartevents": ("stg_chartevents", "itemid"),
    "lab": ("stg_eicu_lab", "labname"),
    "nurseCharting": ("stg_eicu_nursecharting", "label || '|' || name"),
    "respiratoryCharting": ("stg_eicu_respiratorycharting", "label"),
    "labs": ("stg_clif_labs", "lab_category"),
    "vitals": ("stg_clif_vitals", "vital_category"),
    "patient_assessments": ("stg_clif_patient_assessments", "assessment_category"),
}
_HOW_TO_CHECK = "Copy it, in its letter case, from `icu-concepts find`."
_ON_THE_UNIT = ("unit", "unit_not", "unit_starts")
_CONDITIONS = {"labevents": ("specimen",), "lab": _ON_THE_UNIT, "labs": _ON_THE_UNIT}
_WITH_A_COLUMN_FOR_EACH_ITEM = {
    "vitalPeriodic": "vitalperiodic",
    "vitalAperiodic": "vitalaperiodic",
    "respiratory_support": "clif_respiratory_support",
}
_NEEDED = ("variable", "database", "table", "item")
_OF_THE_VARIABLE = ("unit", "low", "high")
_DEFAULTS = {"offset": 0.0, "factor": 1.0, "priority": 1.0}
_RULE = (*_NEEDED, *_OF_THE_VARIABLE, *_DEFAULTS, "raw_from", "raw_below", "condition")
_NUMBER = re.compile(r"[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)(e[-+]?[0-9]{1,2})?", re.IGNORECASE)


class _BadRow(Exception):
    """Says what is wrong, but not where."""


def read_own_variables(file: PathLike) -> list[Row]:
    """Without empty cells, and without rows that only repeat the seed's."""
    path, kinds = Path(file).expanduser(), {name: kind for name, (_, kind) in Macros().call("variable_columns").items()}
    ours, own = [_typed(row, kinds) for row in catalogue.seed("variables")], list[Row]()
    for line, cells in _rows(path, list(kinds)):
        try:
            row = _typed(cells, kinds)
            if not any(all(row.get(name) == other.get(name) for name in _RULE) for other in ours):
                own.append(_checked(row, [*ours, *own]))
        except _BadRow as fault:
            raise UsageError(f"{path}, line {line}: {fault}.") from None
    return own


def unused_rows(database: Path) -> list[str]:
    """A warning for each own item that the source lacks, as after a slip, and for each variable that came out empty."""
    own = "from study.variables where is_own = 1 and is_built = 1"
    warnings = []
    with reading(database) as connection:
        for table, item in connection.sql(f"select distinct source_table, item {own} order by all").fetchall():
            if table in _STAGED_ITEMS:
                staged, column = _STAGED_ITEMS[table]
                query = f"from staging.{staged} where ({column})::varchar = ? limit 1"
                if not connection.execute(query, [item]).fetchall():
                    warnings.append(f"Warning: {table} has no row of your item {item!r}. {_HOW_TO_CHECK}")
        empty = connection.sql(f"""
            select distinct variable, source from (select * {own})
            anti join study.measurements using (variable, source) order by all
        """).fetchall()
    return warnings + [f"Warning: your variable {name} has no reading in {source}." for name, source in empty]


def _rows(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each filled row below the header, with its line."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        header, line, separator = _header(text, columns)
        if absent := [name for name in _NEEDED if name not in header]:
            raise UsageError(f"{path} has no header with {', '.join(absent)}. The columns are: {', '.join(columns)}.")
        if twice := [name for name in columns if header.count(name) > 1]:
            raise UsageError(f"{path}, line {line}: the column {twice[0]} is there twice.")
        body = io.StringIO(text.split("\n", line)[line] if text.count("\n") >= line else "")
        reader = csv.reader(body, delimiter=separator, skipinitialspace=True, strict=True)
        for cells in reader:
            if not "".join(cells).strip():
                continue
            if len(cells) != len(header):
                raise UsageError(
                    f"{path}, line {line + reader.line_num}: it has {len(cells)} cells, and the header {len(header)}. "
                    "Put a text that holds the separator in quotes."
                )
            row = dict(zip(header, cells, strict=True))
            if misnamed := _misnamed(row, columns):
                raise UsageError(f"{path}, line {line}: {misnamed} is no column. They are: {', '.join(columns)}.")
            yield line + reader.line_num, row
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not text in UTF-8. Save it as CSV UTF-8.") from None
    except csv.Error as error:
        raise UsageError(f"{path} has a stray quote, or is no CSV file: {error}.") from None


def _header(text: str, columns: Sequence[str]) -> tuple[list[str], int, str]:
    """The line that names most of the columns, its number and its separator. What stands above it is a title."""
    candidates = (
        ([cell.strip().strip('"').lower() for cell in line.split(separator)], number, separator)
        for number, line in enumerate(text.split("\n"), start=1)
        for separator in ",;\t|"
    )
    return max(candidates, key=lambda candidate: len({*candidate[0]} & {*columns}))


def _misnamed(row: Mapping[str, str], columns: Sequence[str]) -> str | None:
    """Remarks are passed over, but not what may be meant as a rule: a number, or a name like one of ours."""
    absent = {*_RULE} - {*row}
    like = [*absent, "addend", "only_if"]
    others = (name for name, cell in row.items() if absent and name and name not in columns and cell.strip())
    return next(
        (name for name in others if _NUMBER.fullmatch(row[name].strip()) or get_close_matches(name, like)), None
    )


def _typed(cells: Mapping[str, str], kinds: Mapping[str, str]) -> Row:
    row: Row = {name: cell.strip() for name, cell in cells.items() if name in kinds and cell.strip()}
    for name in (name for name in row if kinds[name] != "text"):
        if not _NUMBER.fullmatch(row[name]) or abs(float(row[name])) > 1e12:
            raise _BadRow(f"{name} is not a number such as 1234.5, with a point and of at most 12 digits before it")
        row[name] = float(row[name])
    row |= {name: " ".join(row[name].split()) for name in ("unit", "label", "source_unit", "note") if name in row}
    if damaged := [name for name, cell in row.items() if re.search(r"[\x00-\x1f]", str(cell))]:
        raise _BadRow(f"{damaged[0]} has a line break or a control character")
    return _DEFAULTS | row | {name: row[name].lower() for name in ("variable", "database") if name in row}


def _checked(row: Row, before: Sequence[Row]) -> Row:
    if absent := [name for name in _NEEDED if name not in row]:
        raise _BadRow(f"{absent[0]} is empty")
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,49}", row["variable"]):
        raise _BadRow("a variable's name starts with a letter, and has at most 50 letters, digits and underscores")
    if row["database"] not in _TABLES:
        raise _BadRow(f"the database must be one of {', '.join(_TABLES)}")
    tables = {name.lower(): name for name in _TABLES[row["database"]]}
    if row["table"].lower() not in tables:
        raise _BadRow(f"the table must be one of {', '.join(tables.values())}")
    row = row | {"table": tables[row["table"].lower()]}
    row |= {"item": _item(row["table"], row["item"])}
    if "condition" in row:
        row["condition"] = _condition(row["table"], row["condition"])
        if row["table"] == "labs" and _is_converted(row):
            raise _BadRow(
                f"results of {row['item']} are already converted to CLIF's unit, so leave the condition empty"
            )
    namesakes = [other for other in before if other["variable"] == row["variable"]]
    row = _with_limits(row, namesakes)
    if not row["factor"]:
        raise _BadRow("the factor is 0")
    if row["priority"] not in range(1, 100):
        raise _BadRow("the priority must be a whole number from 1 to 99")
    if row.get("raw_from", -math.inf) >= row.get("raw_below", math.inf):
        raise _BadRow("raw_from must be less than raw_below")
    if any(_overlap(row, other) for other in namesakes):
        raise _BadRow(f"{row['variable']} already reads the same values of this item")
    return row


def _item(table: str, item: str) -> str:
    if table.endswith("events"):
        if not (whole := re.fullmatch(r"([0-9]{1,9})([.]0*)?", item)):
            raise _BadRow(f"an item of {table} is its itemid, a whole number")
        return str(int(whole[1]))
    if table in _WITH_A_COLUMN_FOR_EACH_ITEM:
        types = source_tables()[_WITH_A_COLUMN_FOR_EACH_ITEM[table]].types
        columns = [name for name, kind in types.items() if kind == "double"]
        if item.lower() not in columns:
            raise _BadRow(f"an item of {table} is one of the columns {', '.join(columns)}")
        return item.lower()
    if table == "nurseCharting" and "|" not in item:
        raise _BadRow("an item of nurseCharting is its label and name with a bar between, as in CVP|CVP")
    return _clif_category(item) if table in _TABLES["clif"] else item


def _clif_category(item: str) -> str:
    """As staging spells it."""
    spelled = "_".join(item.lower().replace("-", " ").split())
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
        raise _BadRow(f"a condition on {table} {allowed}")
    word = word.upper() if table == "labevents" else word.lower().replace('"', "")
    if table == "labs":
        word = re.sub("[µμ]", "u", "".join(word.split()))
    return f"{test.strip().lower()}:{word.strip()}"


def _with_limits(row: Row, namesakes: Sequence[Row]) -> Row:
    """A variable has one unit and one range, which its later rows may leave out."""
    first = namesakes[0] if namesakes else row
    for name in _OF_THE_VARIABLE:
        if name not in first:
            raise _BadRow(f"a new variable needs its {name}")
        if row.get(name, first[name]) != first[name]:
            remedy = "Leave that cell empty, or give the variable another name"
            raise _BadRow(f"{row['variable']} has {first[name]} as its {name}. {remedy}")
    if first["low"] > first["high"]:
        raise _BadRow("low is above high")
    return row | {name: first[name] for name in _OF_THE_VARIABLE}


def _overlap(one: Row, other: Row) -> bool:
    conditions = {one.get("condition", ""), other.get("condition", "")}
    words = {condition.partition(":")[2] for condition in conditions}
    tests = {condition.partition(":")[0] for condition in conditions}
    are_apart = tests == {"unit", "unit_not"} if len(words) == 1 else tests in ({"unit"}, {"specimen"})
    return (
        all(one[name] == other[name] for name in _NEEDED)
        and not are_apart
        and one.get("raw_from", -math.inf) < other.get("raw_below", math.inf)
        and other.get("raw_from", -math.inf) < one.get("raw_below", math.inf)
    )
