"""One database's study tables as a dataset in the Medical Event Data Standard (MEDS)."""

import glob
import os
import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Any

from icu_concepts.database import meds_events
from icu_concepts.database.opening import limited_memory, reading
from icu_concepts.database.reading import full_name
from icu_concepts.database.record import RELEASE, SAMPLE, Record, read_record
from icu_concepts.database.writing import (
    Sources,
    all_or_none,
    build_facts,
    own_manifest,
    table_facts,
    warn_if_identifying,
    write_manifest,
)
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.datasets import check_source, datasets

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

MEDS_VERSION = "0.4.1"
MANIFEST_FORMAT = "icu-concepts meds"
MANIFEST_VERSION = 1
CODES, SPLITS = "metadata/codes.parquet", "metadata/subject_splits.parquet"
DATASET, MANIFEST = "metadata/dataset.json", "metadata/manifest.json"
_TABLES = ("study_measurements", "study_drugs", "study_diagnoses", "study_stays", "study_variables", "stay_profiles")


def export_meds(path: Path, folder: Path, source: str | None, force: bool) -> list[Path]:
    """Replaces an earlier dataset in the folder as a whole. Returns the paths of the new one's files."""
    check_source(source)
    models = [catalogue.by_dbt_name()[name] for name in _TABLES]
    with reading(path) as connection, limited_memory(connection):
        record = read_record(connection, path)
        tables = {model.relation: table_facts(record.require(model)) for model in models}
        record.check_join(models[0], _TABLES)
        source = _chosen_source(connection, path, source)
        for model in models:
            rows = f"from {full_name(connection, model)} where source = '{source}'"
            connection.execute(f"create temp view {model.dbt_name} as {rows}")
        meds_events.place_stays(connection)
        listed = connection.execute("select distinct split, shard from subjects order by all").fetchall()
        shards = {f"data/{split}/{shard}.parquet": f"split={split}/shard={shard}" for split, shard in listed}
        names = [*shards, CODES, SPLITS, DATASET, MANIFEST]
        earlier = own_manifest(folder / MANIFEST, MANIFEST_FORMAT, MANIFEST_VERSION).get("files")
        ours = [*earlier, DATASET, MANIFEST] if isinstance(earlier, dict) else []
        stale = _stale_shards(folder, names, ours)
        with all_or_none(folder, Sources.of(record), names, ours=ours, force=force, stale=stale) as partial:
            files = _write_tables(connection, partial, shards)
            write_manifest(partial / DATASET, _dataset(record, source))
            versions = {"format": MANIFEST_FORMAT, "format_version": MANIFEST_VERSION, "source": source}
            write_manifest(partial / MANIFEST, {**versions, **build_facts(record), "tables": tables, "files": files})
    warn_if_identifying(record, [source], folder)
    return [folder / name for name in names if name != MANIFEST]


def _chosen_source(connection: "DuckDBPyConnection", path: Path, source: str | None) -> str:
    stays = full_name(connection, catalogue.by_dbt_name()["study_stays"])
    held: list[str] = [
        name for (name,) in connection.execute(f"select distinct source from {stays} order by 1").fetchall()
    ]
    if source is None and len(held) > 1:
        raise UsageError(f"A MEDS dataset holds one database. Give --source {' or --source '.join(held)}.")
    if not held or (source and source not in held):
        raise IcuConceptsError(f"study.stays in {path} has no stay of {source or 'any database'}. Build that first.")
    return source or held[0]


def _stale_shards(folder: Path, names: list[str], ours: list[str]) -> list[str]:
    """Readers take every Parquet file below `data` for a part of the dataset, so no other may stay there."""
    found = [Path(parent, name) for parent, _, files in os.walk(folder / "data", followlinks=True) for name in files]
    others = sorted({file.relative_to(folder).as_posix() for file in found if file.suffix == ".parquet"} - {*names})
    if foreign := [name for name in others if name not in ours]:
        raise IcuConceptsError(
            f"Nothing was written. {folder / foreign[0]} would be read as a part of the dataset, and no manifest of "
            "ours lists it. Move it, or use another folder."
        )
    return others


def _write_tables(connection: "DuckDBPyConnection", partial: Path, shards: dict[str, str]) -> dict[str, Any]:
    """One pass deals the events out to their shards on disk, so that only one shard at a time is sorted."""
    dealt = partial / "unsorted"
    connection.execute(f"copy ({meds_events.EVENTS}) to ? (format parquet, partition_by (split, shard))", [str(dealt)])
    connection.execute("create temp table used_codes (code text, description text, parent_code text)")
    files = {}
    for name, part in shards.items():
        pieces = [glob.escape(str(piece)) for piece in (dealt / part).iterdir()]
        events = "with shard_events as (from read_parquet($pieces, hive_partitioning = false))"
        files[name] = _write(connection, f"{events} from ({meds_events.SHARD})", partial / name, pieces=pieces)
        codes = f"insert into used_codes {events} select distinct code, description, parent_code from shard_events"
        connection.execute(codes, {"pieces": pieces})
        shutil.rmtree(dealt / part)
    shutil.rmtree(dealt)
    files[CODES] = _write(connection, meds_events.CODES, partial / CODES)
    files[SPLITS] = _write(connection, "select subject_id, split from subjects order by subject_id", partial / SPLITS)
    return files


def _write(connection: "DuckDBPyConnection", query: str, file: Path, **parameters: object) -> dict[str, int]:
    file.parent.mkdir(parents=True, exist_ok=True)
    [(rows,)] = connection.execute(
        f"copy ({query}) to $file (format parquet)", {"file": str(file), **parameters}
    ).fetchall()
    return {"rows": rows}


def _dataset(record: Record, source: str) -> dict[str, Any]:
    """It is dated by the build, so that two exports of one file are the same."""
    title = datasets()[source].title
    return {
        "dataset_name": f"{title} (made-up sample)" if record.inputs.get(source) == SAMPLE else title,
        "etl_name": "icu-concepts",
        "etl_version": RELEASE,
        "meds_version": MEDS_VERSION,
        "created_at": max(record.tables[name].built_at for name in _TABLES).isoformat(timespec="seconds"),
        "raw_source_id_columns": ["stay_id"],
        "other_extension_columns": ["effective_time", "comparator", "origin", "doses_per_day"],
    }
