"""A throwaway Spark cluster: a standalone master and two workers, with a catalogue in a temporary folder."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from importlib.metadata import PackageNotFoundError, distribution, version
from pathlib import Path

import duckdb

from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.datasets import datasets
from tools.engines.comparison import Table
from tools.engines.harness import fits_32_bits, free_port, source_rows

WORKERS = 2
SCHEMAS = datasets()["mimic-iv"].schemas
JAVA_OPTIONS = "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m -XX:+UseSerialGC"
FOR_SMALL_DATA = {
    "spark.sql.shuffle.partitions": "1",
    "spark.default.parallelism": "1",
    "spark.locality.wait": "0",
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.constraintPropagation.enabled": "false",
}
"""On the demos, planning and compiling a query take longer than running it."""


@dataclass(frozen=True)
class Spark:
    folder: Path
    master: str
    sources: dict[str, str] = field(default_factory=dict)
    """The settings that name folders of Parquet files."""
    variables: Mapping[str, object] = field(default_factory=dict)

    @property
    def version(self) -> str:
        return f"Spark {version('pyspark')}"

    @property
    def target(self) -> Mapping[str, object]:
        return {"type": "spark", "method": "session", "host": "127.0.0.1", "schema": "default", "threads": 3}

    @property
    def environment(self) -> Mapping[str, str]:
        return {
            "SPARK_HOME": str(home()),
            "SPARK_CONF_DIR": str(self.folder),
            "SPARK_LOCAL_IP": "127.0.0.1",
            "SPARK_LOCAL_DIRS": str(self.folder / "scratch"),
            "SPARK_DAEMON_JAVA_OPTS": JAVA_OPTIONS,
            "PYSPARK_PYTHON": sys.executable,
            # Not UTC, so that a session that is left in the machine's zone shows.
            "TZ": "America/New_York",
            **self.sources,
        }

    def tables(self, relations: Sequence[str]) -> Iterator[Table]:
        """Read from the warehouse's files, which saves starting a session."""
        with duckdb.connect() as connection:
            for relation in relations:
                schema, name = relation.split(".")
                rows = connection.read_parquet(str(self.folder / "warehouse" / f"{schema}.db" / name / "*.parquet"))
                yield Table(rows.columns, rows.fetchall())


def home() -> Path:
    try:
        return Path(str(distribution("pyspark").locate_file("pyspark")))
    except PackageNotFoundError:
        raise IcuConceptsError("Spark is not installed: pip install 'icu-concepts[spark]'.") from None


@contextmanager
def started(folder: Path, data: Mapping[str, Path]) -> Iterator[Spark]:
    with empty_cluster(folder) as cluster:
        load(cluster, data)
        yield cluster


@contextmanager
def empty_cluster(folder: Path) -> Iterator[Spark]:
    port = free_port()
    cluster = Spark(folder, f"spark://127.0.0.1:{port}")
    _configure(cluster)
    with ExitStack() as daemons:
        master = _daemon(cluster, "master", "master.Master", "--port", str(port))
        daemons.enter_context(master)
        for number in range(WORKERS):
            name = f"worker{number}"
            resources = ["--cores", "1", "--memory", "2g", "--work-dir", str(folder / name)]
            daemons.enter_context(_daemon(cluster, name, "worker.Worker", *resources, cluster.master))
        yield cluster


def without_cluster(folder: Path) -> Spark:
    """Each run of dbt does the work in its own process, so there is nothing to stop."""
    session = Spark(folder, "local[2]")
    _configure(session)
    return session


def _configure(cluster: Spark) -> None:
    settings = {
        "spark.master": cluster.master,
        "spark.master.rest.enabled": "false",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.memory": "3g",
        "spark.executor.memory": "2g",
        "spark.driver.extraJavaOptions": JAVA_OPTIONS,
        "spark.executor.extraJavaOptions": JAVA_OPTIONS,
        "spark.sql.warehouse.dir": str(cluster.folder / "warehouse"),
        **FOR_SMALL_DATA,
    }
    lines = "".join(f"{name} {value}\n" for name, value in settings.items())
    (cluster.folder / "spark-defaults.conf").write_text(lines, encoding="utf-8")


@contextmanager
def _daemon(cluster: Spark, name: str, java_class: str, *arguments: str) -> Iterator[None]:
    """A daemon's status page cannot be turned off. It too listens on loopback, on a free port."""
    log = cluster.folder / f"{name}.log"
    ready = "I have been elected leader" if name == "master" else "Successfully registered with master"
    command = [str(home() / "bin" / "spark-class"), f"org.apache.spark.deploy.{java_class}"]
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, "--host", "127.0.0.1", "--webui-port", "0", *arguments],
            cwd=cluster.folder,
            env={**os.environ, **cluster.environment},
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        deadline = time.monotonic() + 180
        while ready not in (said := log.read_text(encoding="utf-8", errors="replace")):
            if process.poll() is not None or time.monotonic() > deadline:
                raise IcuConceptsError(f"Spark's {name} did not start:\n{said[-2000:]}")
            time.sleep(0.2)
        yield
    finally:
        process.terminate()
        process.wait()


def load(cluster: Spark, data: Mapping[str, Path]) -> None:
    """MIMIC-IV alone becomes catalogue tables. Anything else stays folders of Parquet, so each kind has its run."""
    statements = [f"create schema {schema}" for schema in SCHEMAS]
    for dataset, source in data.items():
        for table, files in source_rows(dataset, source):
            shards = cluster.folder / "sources" / dataset / table.folder / table.name
            _write_parquet(files, table.types, shards)
            if table.schema in SCHEMAS:
                statements.append(f"create table {table.schema}.{table.name} using parquet location '{shards}'")
    if list(data) != ["mimic-iv"]:
        cluster.sources.update({datasets()[name].variable: str(cluster.folder / "sources" / name) for name in data})
        return
    run_sql(cluster, statements)


def run_sql(cluster: Spark, statements: Sequence[str]) -> None:
    done = subprocess.run(
        [str(home() / "bin" / "spark-sql"), "--master", "local[1]", "-e", "; ".join(statements)],
        cwd=cluster.folder,
        env={**os.environ, **cluster.environment},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise IcuConceptsError(f"spark-sql failed:\n{done.stderr[-2000:]}")


def _write_parquet(files: duckdb.DuckDBPyConnection, declared: Mapping[str, str], shards: Path) -> None:
    """Empty text is '', and a number is 32-bit wherever that keeps every digit of the file."""
    shards.mkdir(parents=True)
    columns = []
    for name, kind in declared.items():
        stored = "float" if kind == "double" and fits_32_bits(files, name) else kind
        value = f"coalesce({name}, '')" if kind == "varchar" else f"{name}::{stored}"
        columns.append(f"{value} as {name}")
    files.sql(f"select {', '.join(columns)} from loaded").write_parquet(str(shards / "part-0.parquet"))
