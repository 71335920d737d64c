"""Naming and opening the DuckDB file."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from icu_concepts.database.access import Access
from icu_concepts.errors import IcuConceptsError, UsageError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

PathLike = str | os.PathLike[str]

DEFAULT_DATABASE = "icu_concepts.duckdb"
LOCK_ERROR = re.compile(r"Could not set lock|already open in|used by another process")
_HEADER_BYTES = 3 * 4096

# DuckDB names a database after its file, and cannot tell it from a schema or built-in database of that name.
_RESERVED_NAMES = {
    *("mimiciv_derived", "eicu_derived", "reference", "staging", "helper", "lookup", "meta"),
    *("main", "temp", "system", "information_schema", "pg_catalog"),
}
# Release 0.2.0 allowed these names, so only a new file is refused.
_NEWLY_RESERVED_NAMES = {"study", "clif_derived", "mimiciv_hosp", "mimiciv_icu", "eicu_crd"}


def database_path(database: PathLike | None) -> Path:
    return Path(database or os.environ.get("ICU_CONCEPTS_DATABASE") or DEFAULT_DATABASE).expanduser().absolute()


def in_use(path: Path) -> str:
    return f"{path} is open in another program, such as a notebook or another build. Close it there and try again."


def check_name(path: Path) -> None:
    """Refuse a file name under which the build would fail obscurely."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder. Name a file, such as {path / DEFAULT_DATABASE}.")
    name = path.name.lstrip(".").split(".")[0]
    if name.lower() in _RESERVED_NAMES or (name.lower() in _NEWLY_RESERVED_NAMES and not path.exists()):
        raise UsageError(f"The database cannot be called {path.name}: '{name}' is a schema or a reserved name.")
    # dbt reads the path as a URL, and writes the name into SQL as it is.
    if re.search(r"[#?]", str(path)) or re.search(r"""[;"']""", name):
        raise UsageError(f"The database cannot be {path}: use no # or ? in its path, and no ; or quote in its name.")


def check_unlocked(path: Path) -> None:
    """Fail at once where dbt would fail slowly: on a file that is open elsewhere, or that is no database."""
    import duckdb

    with _explained(path):
        if path.exists() and _is_unfinished(path):
            path.unlink()
        if path.exists():
            # DuckDB shares an open file within a process unless the settings differ, as these do from anyone's.
            # Without the prefix it would peek into the file, which ends the lock of a notebook that has attached it.
            duckdb.connect(f"duckdb:{path}", config={"custom_user_agent": "icu-concepts"}).close()


def _is_unfinished(path: Path) -> bool:
    """A kill or a full disk can leave less than DuckDB's headers: a file that holds nothing, and would never open."""
    size = path.stat().st_size
    return size == 0 or (size < _HEADER_BYTES and path.read_bytes()[8:12] == b"DUCK")


@contextmanager
def reading(path: Path) -> Iterator["DuckDBPyConnection"]:
    import duckdb

    _check_exists(path)
    with _explained(path):
        try:
            connection = duckdb.connect(path, read_only=True)
        except duckdb.ConnectionException:
            connection = duckdb.connect(path)  # This process, say a notebook, has it open for writing: share that.
    [(spill,)] = connection.execute("select current_setting('temp_directory')").fetchall()
    with _private_spill(Path(spill), path), connection:
        yield connection


@contextmanager
def _private_spill(folder: Path, database: Path) -> Iterator[None]:
    """DuckDB would make the folder open to all, once a sort outgrows the memory."""
    is_made = False
    with suppress(OSError):  # It exists, or DuckDB cannot make it either.
        if Access(database).umask(folder.parent):
            folder.mkdir(mode=0o700)
            is_made = True
    try:
        yield
    finally:
        if is_made:
            with suppress(OSError):  # Another reader is spilling into it.
                folder.rmdir()


@contextmanager
def limited_memory(connection: "DuckDBPyConnection") -> Iterator[None]:
    """The earlier limit comes back, since a notebook that has the file open shares it."""
    import duckdb

    [(before,)] = connection.execute("select current_setting('memory_limit')").fetchall()
    try:
        connection.execute("set memory_limit = ?", [os.environ.get("ICU_CONCEPTS_MEMORY_LIMIT") or "4GB"])
    except duckdb.Error:
        raise UsageError("ICU_CONCEPTS_MEMORY_LIMIT must be a size, such as 4GB.") from None
    try:
        yield
    except duckdb.OutOfMemoryException:
        raise IcuConceptsError("Memory ran out. Set ICU_CONCEPTS_MEMORY_LIMIT to a larger size.") from None
    finally:
        connection.execute("set memory_limit = ?", [before])


def attach(connection: "DuckDBPyConnection", path: Path, alias: str) -> None:
    """Read-only. The type is named, since DuckDB would otherwise take a CSV or Parquet file for a database."""
    _check_exists(path)
    with _explained(path):
        connection.execute(f"attach {literal(path)} as {alias} (type duckdb, read_only)")


def _check_exists(path: Path) -> None:
    if not path.is_file():
        raise IcuConceptsError(f"There is no database {path}. Create it with `icu-concepts build`, or name another.")


def quoted(*names: str) -> str:
    """A dotted SQL name."""
    return ".".join('"' + name.replace('"', '""') + '"' for name in names)


def literal(value: object) -> str:
    """As SQL text, for the statements that take no parameter."""
    return "'" + str(value).replace("'", "''") + "'"


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    import duckdb

    try:
        yield
    except OSError as error:
        raise IcuConceptsError(f"{path} cannot be opened: {error.strerror}.") from None
    except duckdb.Error as error:
        if isinstance(error, duckdb.ConnectionException) or "Unique file handle conflict" in str(error):
            raise IcuConceptsError(f"{path} is open in this Python process. Close that connection first.") from None
        if LOCK_ERROR.search(str(error)):
            raise IcuConceptsError(in_use(path)) from None
        raise IcuConceptsError(f"{path} cannot be opened: {str(error).splitlines()[0]}") from None


def qualified(connection: "DuckDBPyConnection", schema: str, table: str) -> str:
    """With the database's name, since `study.stays` alone is ambiguous in a file called study.duckdb."""
    [(database,)] = connection.execute("select current_database()").fetchall()
    return quoted(database, schema, table)
