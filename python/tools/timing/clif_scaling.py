"""Makes a large folder of CLIF's Parquet files out of a small site: more patients, or one stay made longer."""

import math
from pathlib import Path

import duckdb

from tools.clif_files import load_clif

IDENTIFIERS = ("patient_id", "hospitalization_id", "med_order_id")
# Their rows are not events to repeat.
_SPANS = ("clif_patient", "clif_hospitalization", "clif_adt", "clif_code_status")


def scale_clif(folder: Path, out: Path, copies: int, stay_days: int | None) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with duckdb.connect() as connection:
        columns = {table: connection.table(table).columns for table in load_clif(connection, folder)}
        if stay_days:
            _lengthen_one_stay(connection, columns, stay_days)
        for table, names in columns.items():
            each_copy = (_select_copy(table, names, number) for number in range(copies))
            connection.sql(" union all ".join(each_copy)).write_parquet(str(out / f"{table}.parquet"))


def _select_copy(table: str, names: list[str], number: int) -> str:
    renamed = ", ".join(f"'C{number:04}-' || {name} as {name}" for name in IDENTIFIERS if name in names)
    return f"select * replace ({renamed}) from {table}"


def _lengthen_one_stay(connection: duckdb.DuckDBPyConnection, columns: dict[str, list[str]], days: int) -> None:
    """Keep the hospitalization with the longest time in one ICU, and repeat the events of that time end to end."""
    connection.execute(
        "create table longest as select hospitalization_id, h.patient_id, in_dttm as entry, out_dttm as exit, "
        "date_diff('minute', in_dttm, out_dttm) as minutes "
        "from clif_adt join clif_hospitalization as h using (hospitalization_id) "
        "where lower(location_category) = 'icu' order by minutes desc nulls last, hospitalization_id limit 1"
    )
    [(minutes,)] = connection.execute("select minutes from longest").fetchall()
    last = math.ceil(days * 1440 / minutes) - 1
    for table, names in columns.items():
        key = "hospitalization_id" if "hospitalization_id" in names else "patient_id"
        own = f"from {table} as t join longest on t.{key} = longest.{key}"
        times = [name for name in names if name.endswith("_dttm")]
        if table in _SPANS:
            later = [f"t.{name} + to_minutes(if(t.{name} >= exit, {last} * minutes, 0)) as {name}" for name in times]
            rows = f"select t.* replace ({', '.join(later)}) {own} order by t.rowid"
        elif times:
            changes = [f"t.{name} + to_minutes(n * minutes) as {name}" for name in times]
            changes += ["t.med_order_id || '-' || n as med_order_id"] if "med_order_id" in names else []
            time = f"coalesce({', '.join(times)})"
            rows = (
                f"select t.* replace ({', '.join(changes)}) {own}, range({last + 1}) as r(n) "
                f"where ({time} >= entry or n = 0) and ({time} < exit or n = {last}) order by n, t.rowid"
            )
        else:
            rows = f"select t.* {own} order by t.rowid"
        connection.execute(f"create or replace table {table} as {rows}")
