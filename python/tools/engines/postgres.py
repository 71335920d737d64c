"""A throwaway PostgreSQL server, with sources laid out as the community's loaders leave them."""

import os
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import duckdb
import psycopg2

from icu_concepts.errors import IcuConceptsError
from tools.engines.comparison import Table
from tools.engines.harness import fits_32_bits, free_port, source_rows

OWNER, BUILDER = "owner", "builder"
"""The first owns the sources. The second, as whom dbt runs, may only read them."""

LOADED_AS = {"icd_code": "char(7)", "cuffpressure": "numeric(5, 1)", "labresult": "numeric(11, 4)"}


@dataclass(frozen=True)
class Postgres:
    port: int
    password: str = field(repr=False)
    cluster: Path
    database: str = "postgres"
    variables: Mapping[str, object] = field(default_factory=dict)

    @property
    def version(self) -> str:
        return "PostgreSQL " + str(self.query("show server_version").rows[0][0]).split()[0]

    @property
    def target(self) -> Mapping[str, object]:
        return {
            "type": "postgres", "host": "127.0.0.1", "port": self.port, "dbname": self.database, "schema": "public",
            "user": BUILDER, "password": "{{ env_var('DBT_ENV_SECRET_PASSWORD') }}", "threads": 2,
        }  # fmt: skip

    @property
    def environment(self) -> Mapping[str, str]:
        return {"DBT_ENV_SECRET_PASSWORD": self.password}

    @contextmanager
    def cursor(self, user: str = BUILDER) -> Iterator[Any]:
        address: dict[str, Any] = {"host": "127.0.0.1", "port": self.port, "dbname": self.database}
        with closing(psycopg2.connect(**address, user=user, password=self.password)) as connection:
            connection.autocommit = True
            yield connection.cursor()

    def query(self, sql: str, user: str = BUILDER) -> Table:
        with self.cursor(user) as cursor:
            cursor.execute(sql)
            columns = [column.name for column in cursor.description or ()]
            return Table(columns, cursor.fetchall() if columns else [])

    def tables(self, relations: Sequence[str]) -> Iterator[Table]:
        return (self.query(f"select * from {relation}") for relation in relations)


def programs() -> Path | None:
    """The folder of the server's programs, which Debian keeps off the path."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


@contextmanager
def started(folder: Path, data: Mapping[str, Path]) -> Iterator[Postgres]:
    with empty_server() as server:
        load(server, folder, data)
        yield server


@contextmanager
def empty_server() -> Iterator[Postgres]:
    """It sorts text as English does, not by bytes as DuckDB does, so that a model that relies on either shows."""
    binaries = programs()
    if binaries is None:
        raise IcuConceptsError("PostgreSQL is not installed: `initdb` is neither on the path nor where Debian has it.")
    # PostgreSQL refuses to run as root.
    account: dict[str, Any] = {"user": "nobody", "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory(prefix="icu-concepts-postgres-") as home:
        server = Postgres(free_port(), secrets.token_hex(16), Path(home, "cluster"))

        def run(program: str, *arguments: str) -> None:
            command = [str(binaries / program), "--pgdata", str(server.cluster), *arguments]
            done = subprocess.run(command, cwd=home, capture_output=True, text=True, check=False, **account)
            if done.returncode:
                raise IcuConceptsError(f"{program} failed:\n{done.stdout}{done.stderr}")

        Path(home, "password").write_text(server.password)
        if account:
            shutil.chown(home, account["user"])
            shutil.chown(Path(home, "password"), account["user"])
        run(
            "initdb", f"--username={OWNER}", "--pwfile=password", "--auth=scram-sha-256", "--no-sync",
            "--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US",
        )  # fmt: skip
        settings = f"-h 127.0.0.1 -p {server.port} -c unix_socket_directories= -c fsync=off -c timezone=Asia/Kathmandu"
        try:
            run("pg_ctl", "start", "--wait", "--log=log", "--options", settings)
            server.query(f"create role {BUILDER} login password '{server.password}'", OWNER)
            server.query(f"grant create on database {server.database} to {BUILDER}", OWNER)
            yield server
        finally:
            if (server.cluster / "postmaster.pid").exists():
                run("pg_ctl", "stop", "--wait", "--mode=immediate")


def load(server: Postgres, folder: Path, data: Mapping[str, Path]) -> None:
    """Empty text is '', and no table has an index."""
    rows = folder / "rows.csv"
    with server.cursor(OWNER) as cursor:
        for dataset, source in data.items():
            for about, files in source_rows(dataset, source):
                schema, table = about.schema, about.name
                types = {name: _loaded_type(files, name, kind) for name, kind in about.types.items()}
                texts = ", ".join(name for name, kind in types.items() if "char" in kind)
                files.table("loaded").write_csv(str(rows), header=False)
                columns = ", ".join(f"{name} {kind}" for name, kind in types.items())
                cursor.execute(f"create schema if not exists {schema}; create table {schema}.{table} ({columns})")
                with rows.open("rb") as file:
                    empty_text = f", force_not_null ({texts})" if texts else ""
                    cursor.copy_expert(f"copy {schema}.{table} from stdin (format csv{empty_text})", file)
                cursor.execute(f"grant usage on schema {schema} to {BUILDER}")
                cursor.execute(f"grant select on {schema}.{table} to {BUILDER}")
                cursor.execute(f"vacuum analyze {schema}.{table}")
    rows.unlink(missing_ok=True)


def drop_schemas(server: Postgres) -> None:
    """Back to an empty server."""
    made = "select nspname from pg_namespace where nspname !~ '^(pg_|public$|information_schema$)'"
    for (schema,) in server.query(made).rows:
        server.query(f"drop schema {schema} cascade", OWNER)


def _loaded_type(files: duckdb.DuckDBPyConnection, name: str, declared: str) -> str:
    """A number is 32-bit wherever that keeps every digit of the file."""
    if name in LOADED_AS:
        return LOADED_AS[name]
    if declared == "double":
        return "real" if fits_32_bits(files, name) else "double precision"
    return {"varchar": "varchar(4000)", "timestamp": "timestamp(0)"}.get(declared, declared)
