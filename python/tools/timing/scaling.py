"""Makes a large data folder out of a small one: more patients, or one patient's stay made longer."""

import gzip
import math
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb

from icu_concepts.database.hashes import file_sha256
from icu_concepts.inputs.verification import CHECKSUMS
from icu_concepts.library.sources import source_tables_in
from tools.clif_files import clif_files
from tools.timing.clif_scaling import scale_clif

# Identifiers that tell one copy's rows from another's. Those of a group are numbered together.
IDENTIFIERS = (
    ("subject_id",), ("hadm_id",), ("stay_id",), ("specimen_id",), ("micro_specimen_id",), ("poe_id",),
    ("orderid", "linkorderid"), ("patientunitstayid",), ("patienthealthsystemstayid",), ("uniquepid",),
    ("emar_id",), ("pharmacy_id",),
)  # fmt: skip
EVENT_IDENTIFIERS = ("specimen_id", "micro_specimen_id", "poe_id", "orderid", "linkorderid", "emar_id", "pharmacy_id")
_COPY_MARK = "@#@"
_FIRST_COPY = 100


def source_files(folder: Path, dataset: str) -> dict[str, Path]:
    """The file of each table that the dataset's models read."""
    if dataset == "clif":
        return clif_files(folder)
    return {name: table.file_in(folder) for name, table in source_tables_in(folder, dataset).items()}


def scale(folder: Path, dataset: str, out: Path, copies: int, stay_days: int | None = None) -> None:
    """Write `copies` of every patient under new identifiers; with `stay_days`, of one stay made that long."""
    if dataset == "clif":
        scale_clif(folder, out, copies, stay_days)
    else:
        _scale_csv(folder, dataset, out, copies, stay_days)
    _write_checksums(out, source_files(out, dataset).values())


def _scale_csv(folder: Path, dataset: str, out: Path, copies: int, stay_days: int | None) -> None:
    files = source_files(folder, dataset)
    with duckdb.connect() as connection:
        for table, path in files.items():
            connection.execute(
                f"create table {table} as from read_csv(?, all_varchar = true, quote = '\"')", [str(path)]
            )
        columns = {table: connection.table(table).columns for table in files}
        if stay_days:
            _lengthen_one_stay(connection, columns, dataset, stay_days)
        marked = _mark_identifiers(connection, columns)
        for table, path in files.items():
            target = out / path.relative_to(folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            connection.table(table).write_csv(str(target), compression="none")
            _write_copies(target, copies if table in marked else 1)


def _mark_identifiers(connection: duckdb.DuckDBPyConnection, columns: dict[str, list[str]]) -> set[str]:
    """Renumber them after a mark, which each copy replaces by its own number. Returns the tables that have any."""
    marked = set()
    for group in IDENTIFIERS:
        places = [(table, name) for table in columns for name in group if name in columns[table]]
        if not places:
            continue
        used = " union ".join(
            f"select distinct {name} as old from {table} where old is not null" for table, name in places
        )
        connection.execute(
            f"create or replace table numbers as select old, "
            f"'{_COPY_MARK}' || printf('%05d', row_number() over (order by old)) as new from ({used})"
        )
        for table, name in places:
            # Not `update`, which may move rows: the files must keep their order, as real ones do.
            connection.execute(
                f"create or replace table {table} as select t.* replace (numbers.new as {name}) "
                f"from {table} as t left join numbers on t.{name} = numbers.old order by t.rowid"
            )
            marked.add(table)
    return marked


def _lengthen_one_stay(
    connection: duckdb.DuckDBPyConnection, columns: dict[str, list[str]], dataset: str, days: int
) -> None:
    """Keep the longest stay's patient, and repeat the events of that stay end to end."""
    stays, patient, start, end, kind = {
        "mimic-iv": ("icustays", "subject_id", "intime::timestamp", "outtime::timestamp", "timestamp"),
        "eicu": ("patient", "patientunitstayid", "0", "unitdischargeoffset::integer", "integer"),
    }[dataset]
    length = f"date_diff('minute', {start}, {end})" if kind == "timestamp" else end
    [(chosen, first, last, minutes)] = connection.execute(
        f"select {patient}, {start}, {end}, {length} as minutes from {stays} order by minutes desc limit 1"
    ).fetchall()
    repeats = math.ceil(days * 1440 / minutes)
    step = f"{minutes} * interval 1 minute" if kind == "timestamp" else str(minutes)
    for table, names in columns.items():
        if patient not in names:
            continue
        times = [name for name in names if name.endswith(("time", "date", "offset"))]
        # A table without rows would be refused, so one that lacks this patient keeps a row of another.
        has_patient = f"exists (from {table} where {patient} = $1)"
        connection.execute(f"delete from {table} where {patient} <> $1 and (rowid > 0 or {has_patient})", [chosen])
        if table in (stays, "admissions"):
            for name in (name for name in times if "disch" in name or name == "outtime"):
                connection.execute(f"update {table} set {name} = ({name}::{kind} + {repeats - 1} * {step})::text")
        elif table == "emar_detail" and "emar" in columns:
            connection.execute(
                f"create or replace table {table} as select t.* replace (emar_id || '-' || n as emar_id) "
                f"from {table} as t, range({repeats}) as r(n) "
                f"where t.emar_id || '-' || n in (select emar_id from emar) order by n, t.rowid"
            )
        elif times and table not in ("services", "omr"):
            changes = [f"({name}::{kind} + n * {step})::text as {name}" for name in times]
            changes += [f"{name} || '-' || n as {name}" for name in EVENT_IDENTIFIERS if name in names]
            connection.execute(
                f"create or replace table {table} as select t.* replace ({', '.join(changes)}) "
                f"from {table} as t, range({repeats}) as r(n) where n = 0 or {times[0]}::{kind} between ? and ? "
                f"order by n, t.rowid",
                [first, last],
            )


def _write_copies(path: Path, copies: int) -> None:
    """A gzip file may be several members in a row, so the copies are compressed side by side."""
    header, _, rows = path.read_bytes().partition(b"\n")

    def copy(number: int) -> bytes:
        return gzip.compress(rows.replace(_COPY_MARK.encode(), str(_FIRST_COPY + number).encode()), compresslevel=3)

    with path.open("wb") as file, ThreadPoolExecutor(2) as pool:
        file.write(gzip.compress(header + b"\n"))
        file.writelines(pool.map(copy, range(copies)))


def _write_checksums(folder: Path, files: Iterable[Path]) -> None:
    """As in a download from PhysioNet. It is written last, so it also says that the folder is complete."""
    lines = [f"{file_sha256(path)} {path.relative_to(folder).as_posix()}\n" for path in sorted(files)]
    (folder / CHECKSUMS).write_text("".join(lines), encoding="utf-8")
