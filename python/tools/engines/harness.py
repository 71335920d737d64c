"""Builds on an engine with plain dbt, data tests included, and holds each table to DuckDB's."""

import json
import socket
import subprocess
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Protocol

import duckdb

from icu_concepts.building.dbt_process import DBT, dbt_environment
from icu_concepts.building.dbt_report import explain
from icu_concepts.errors import IcuConceptsError
from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import datasets
from icu_concepts.library.options import PAPER_DEFINITIONS
from icu_concepts.library.rebuilding import Rebuilder
from icu_concepts.library.sources import SourceTable, source_tables, source_tables_in
from icu_concepts.paths import PROJECT_ROOT
from tools.clif_files import load_clif
from tools.engines.comparison import Table, difference

CORE = ("suspicion_of_infection", "sofa", "norepinephrine_equivalent_dose", "urine_output_rate", "creatinine_baseline")
CORE_REFERENCE = "mimic_suspicion_infection"
CLIF_FLAGS = {"tracheostomy": "boolean", "diagnosis_primary": "smallint", "poa_present": "smallint"}


class Engine(Protocol):
    """What a module's `started(folder, data)` yields, where `data` is each dataset's folder of files."""

    @property
    def version(self) -> str: ...

    @property
    def target(self) -> Mapping[str, object]:
        """Its entry under `outputs` in a dbt profile."""

    @property
    def variables(self) -> Mapping[str, object]:
        """dbt vars that every build needs."""

    @property
    def environment(self) -> Mapping[str, str]:
        """Environment variables that dbt needs."""

    def tables(self, relations: Sequence[str]) -> Iterator[Table]:
        """These tables, each named as schema.table, in order."""


def tables_to_load(dataset: str, folder: Path) -> list[SourceTable]:
    """The sources, and the dictionary that a build consults if it is there."""
    tables = list(source_tables_in(folder, dataset).values())
    if any(folder.rglob("d_labitems.csv.gz")):
        types = {"itemid": "integer", "label": "varchar", "fluid": "varchar"}
        tables.append(replace(source_tables()["labevents"], name="d_labitems", types=types))
    return tables


def source_rows(dataset: str, folder: Path) -> Iterator[tuple[SourceTable, duckdb.DuckDBPyConnection]]:
    """Each table to load, and a connection whose `loaded` has its rows as text. CLIF's times state their zone.

    The columns are those that models read or that tell rows apart, as far as the file has them.
    """
    with duckdb.connect() as files:
        is_clif = dataset == "clif"
        tables = (
            [source_tables()[name] for name in load_clif(files, folder)] if is_clif else tables_to_load(dataset, folder)
        )
        for table in tables:
            if is_clif:
                whole = files.sql(f"select columns(*)::varchar from {table.name}")
            else:
                whole = files.read_csv(str(table.file_in(folder)), all_varchar=True, quotechar='"')
            wanted = table.types | dict.fromkeys(table.meta.get("told_apart_by", []), "varchar")
            types = {name: _stored_type(dataset, name, kind) for name, kind in wanted.items() if name in whole.columns}
            files.execute("drop table if exists loaded")
            whole.select(*types).create("loaded")
            yield replace(table, types=types), files


def fits_32_bits(files: duckdb.DuckDBPyConnection, column: str) -> bool:
    """Whether that keeps every digit of a number in `loaded`."""
    return not files.sql(f"from loaded where {column}::float::text::double <> {column}::double limit 1").fetchall()


def _stored_type(dataset: str, name: str, declared: str) -> str:
    if dataset != "clif":
        return declared
    return "timestamptz" if declared == "timestamp" else CLIF_FLAGS.get(name, declared)


def only(names: Collection[str]) -> dict[str, object]:
    """The dbt vars that make a server build these databases, and no other."""
    without = [dataset for dataset in datasets() if dataset not in names]
    return {"without": without, **({"clif_schema": "clif"} if "clif" in names else {})}


def core_models() -> list[Model]:
    return [catalogue.find(name) for name in CORE]


def models_to_compare(names: Collection[str], whole: bool) -> list[Model]:
    if not whole:
        return [*core_models(), catalogue.find(CORE_REFERENCE)]
    public = catalogue.public_models()
    return [model for model in public if model.is_study_table or model.dataset in names]


def dbt(folder: Path, arguments: Sequence[str], settings: Mapping[str, str]) -> "subprocess.CompletedProcess[str]":
    """Runs in the folder, which takes whatever dbt or its engine writes."""
    inherited = dbt_environment(folder / "expected.duckdb")
    for dataset in datasets().values():
        inherited.pop(dataset.variable, None)
    return subprocess.run(
        [*DBT, *arguments, "--project-dir", str(PROJECT_ROOT)],
        cwd=folder,
        env={**inherited, **settings},
        capture_output=True,
        text=True,
        check=False,
    )


def dbt_on(
    engine: Engine, folder: Path, arguments: Sequence[str], variables: Mapping[str, object]
) -> "subprocess.CompletedProcess[str]":
    profile = {"icu_concepts": {"target": "engine", "outputs": {"engine": dict(engine.target)}}}
    (folder / "profiles.yml").write_text(json.dumps(profile), encoding="utf-8")
    settings = {"DBT_PROFILES_DIR": str(folder), "DBT_TARGET_PATH": str(folder / "target"), **engine.environment}
    return dbt(folder, [*arguments, "--vars", json.dumps({**engine.variables, **variables})], settings)


def build(engine: Engine, folder: Path, models: Sequence[Model], variables: Mapping[str, object]) -> str:
    """Builds and tests the models and their ancestors. Returns dbt's count of what passed."""
    selection = ["--select", *(f"+{model.dbt_name}" for model in models), "--exclude-resource-type", "unit_test"]
    return succeeded(dbt_on(engine, folder, ["build", *selection], variables)).strip().rpartition("Done. ")[2]


def succeeded(done: "subprocess.CompletedProcess[str]") -> str:
    if done.returncode:
        raise IcuConceptsError(f"dbt failed:\n{done.stdout[-8000:]}{done.stderr[-2000:]}")
    return done.stdout


def errors(folder: Path) -> dict[str, str]:
    """What the command would say of each model that failed in the folder's last run."""
    results = json.loads((folder / "target" / "run_results.json").read_text(encoding="utf-8"))["results"]
    failed = {result["unique_id"].split(".")[2]: result["message"] for result in results if result["status"] == "error"}
    return {model: " ".join(explain(message, model, folder)) for model, message in failed.items()}


def stage_on_duckdb(folder: Path, data: Mapping[str, Path]) -> Path:
    """A database of the seeds and staging tables, from which `Rebuilder` makes every set's concepts."""
    staging = [model.dbt_name for model in catalogue.models() if model.kind == "staging" and model.dataset in data]
    arguments = ["build", "--resource-type", "seed", "model", "--select", "resource_type:seed", *staging]
    succeeded(dbt(folder, arguments, {datasets()[dataset].variable: str(path) for dataset, path in data.items()}))
    return folder / "expected.duckdb"


def differences(
    engine: Engine, staged: Rebuilder, definitions: str, models: Sequence[Model], without: object = ""
) -> list[str]:
    tables, found = staged.under(definitions, without=without), []
    (record,) = engine.tables(["meta.built"])
    name, label = (list(record.columns).index(column) for column in ("model", "definitions"))
    recorded = {row[name]: row[label] for row in record.rows}
    for model, table in zip(models, engine.tables([model.relation for model in models]), strict=True):
        expected = Table(tables.columns(model.dbt_name), tables.query(f"select * from {tables[model.dbt_name]}"))
        built_under = PAPER_DEFINITIONS if model.kind == "reference" else definitions
        if fault := difference(expected, table):
            found.append(f"{model.relation} {fault}")
        elif recorded.get(model.dbt_name) != built_under:
            found.append(f"{model.relation} is not in meta.built under {built_under}")
    return found


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
