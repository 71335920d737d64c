"""Reference files with their manifests: writing them, and fetching a reference for scoring."""

import gzip
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from icu_concepts.database.hashes import CHANGED, GONE, Hashes, file_sha256
from icu_concepts.database.opening import PathLike, database_path, reading
from icu_concepts.database.reading import full_name, sorted_rows
from icu_concepts.database.record import SAMPLE, Record, read_record
from icu_concepts.database.writing import Sources, all_or_none, own_manifest, write_manifest
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.options import PAPER_DEFINITIONS, OptionValue, definitions_in_words
from icu_concepts.tasks import tasks_of

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

DEFAULT_FOLDER = "references"
MANIFEST_FORMAT = "icu-concepts reference"
MANIFEST_VERSION = 2
"""Version 1 is read as it is: it has the same fields, and fewer values of `state`."""


@dataclass(frozen=True)
class Origin:
    """How a reference was built. Manifests and scores both carry this."""

    table: str
    definitions: str
    changed_options: dict[str, OptionValue]
    conforms_to: list[str]
    """The definitions sets that would give the same table."""
    input: str | None

    @property
    def is_benchmark(self) -> bool:
        return PAPER_DEFINITIONS in self.conforms_to

    @property
    def built_with(self) -> str:
        return f"definitions {definitions_in_words(self.definitions, self.changed_options)}"

    def __str__(self) -> str:
        return f"{self.table}, {self.built_with}, from {'the made-up sample' if self.input == SAMPLE else self.input}"


@dataclass(frozen=True)
class ReferenceFile:
    path: Path
    manifest: Path
    origin: Origin
    unhashed: list[str]
    """What the manifest could not hash, and why."""


def write_references(
    *, database: PathLike | None = None, out: PathLike = DEFAULT_FOLDER, force: bool = False
) -> list[ReferenceFile]:
    """Write each reference that the database has built as `TABLE.csv.gz`, with `TABLE.manifest.json`.

    No file in `out` is replaced until all have been written, and without `force` only one that has its manifest.
    """
    path, folder = database_path(database), Path(out).expanduser()
    written = []
    with reading(path) as connection:
        record = read_record(connection, path)
        built = [model for model in catalogue.references() if model.dbt_name in record.tables]
        if not built:
            raise IcuConceptsError(f"{path} holds no built reference. Run `icu-concepts build` first.")
        hashes = Hashes(record)
        names = [file.name for model in built for file in _paths(folder, model)]
        ours = [file.name for model in built if _was_written(folder, model) for file in _paths(folder, model)]
        with all_or_none(folder, Sources.of(record), names, ours=ours, force=force) as partial:
            for model in built:
                origin = _recorded_origin(connection, record, model)
                file, manifest_file = _paths(partial, model)
                _write_rows(connection, model, file)
                manifest = _manifest(model, origin, record, file, hashes)
                write_manifest(manifest_file, manifest)
                written.append(ReferenceFile(*_paths(folder, model), origin, _unhashed(manifest)))
    return written


@contextmanager
def reference_file(
    model: catalogue.Model, *, database: PathLike | None = None, folder: PathLike | None = None
) -> Iterator[tuple[Path, Origin]]:
    """A file with the reference's rows: the one in `folder`, checked against its manifest, or a temporary one."""
    import duckdb

    if folder is not None:
        if database is not None:
            raise UsageError("Take the reference from a database or from a folder of references, not from both.")
        file, manifest = _paths(Path(folder).expanduser().absolute(), model)
        yield file, _checked_origin(file, manifest, model)
        return
    path = database_path(database)
    with TemporaryDirectory(prefix="icu-concepts-") as scratch:
        file = Path(scratch, "reference.parquet")
        with reading(path) as connection:
            origin = _recorded_origin(connection, read_record(connection, path), model)
            try:
                connection.sql(f"from {full_name(connection, model)}").write_parquet(str(file))
            except duckdb.IOException as error:
                raise IcuConceptsError(f"Cannot copy {model.relation} from {path}: {error}") from None
        yield file, origin


def _paths(folder: Path, model: catalogue.Model) -> tuple[Path, Path]:
    return folder / f"{model.table}.csv.gz", folder / f"{model.table}.manifest.json"


def _was_written(folder: Path, model: catalogue.Model) -> bool:
    file, manifest = _paths(folder, model)
    return own_manifest(manifest, MANIFEST_FORMAT, MANIFEST_VERSION).get("file") == file.name


def _recorded_origin(connection: "DuckDBPyConnection", record: Record, model: catalogue.Model) -> Origin:
    built = record.require(model)
    [(rows,)] = connection.execute(f"select count(*) from {full_name(connection, model)}").fetchall()
    if rows != built.row_count:
        raise IcuConceptsError(
            f"{model.relation} in {record.path} was built with {built.row_count:,} rows and now has {rows:,}. "
            "Build it again."
        )
    return Origin(model.table, built.definitions, built.changed_options, built.conforms_to, built.input)


def _checked_origin(file: Path, manifest_file: Path, model: catalogue.Model) -> Origin:
    remedy = "Write the references again with `icu-concepts references`."
    try:
        sha256 = file_sha256(file)
        manifest = json.loads(manifest_file.read_bytes())
        if manifest["format_version"] > MANIFEST_VERSION:
            raise IcuConceptsError(f"{manifest_file} was written by a newer icu-concepts. Upgrade to use it.")
        origin = Origin(**{field.name: manifest[field.name] for field in fields(Origin)})
        is_its_own = (manifest["format"], origin.table, manifest["sha256"]) == (MANIFEST_FORMAT, model.table, sha256)
    except OSError as error:
        raise IcuConceptsError(f"Cannot read {error.filename}: {error.strerror}. {remedy}") from None
    except (ValueError, KeyError, TypeError):
        raise IcuConceptsError(f"{manifest_file} is not the manifest of a reference. {remedy}") from None
    if not is_its_own:
        raise IcuConceptsError(f"{file} is not the file that its manifest describes. {remedy}")
    return origin


def _write_rows(connection: "DuckDBPyConnection", model: catalogue.Model, file: Path) -> None:
    plain = file.with_suffix("")
    sorted_rows(connection, model).write_csv(str(plain))
    # Without a time or a name in the gzip header, equal content gives equal bytes.
    with (
        plain.open("rb") as rows,
        file.open("wb") as target,
        gzip.GzipFile(filename="", mode="wb", compresslevel=6, fileobj=target, mtime=0) as packed,
    ):
        shutil.copyfileobj(rows, packed)
    plain.unlink()


def _manifest(model: catalogue.Model, origin: Origin, record: Record, file: Path, hashes: Hashes) -> dict[str, Any]:
    import duckdb

    built = record.require(model)
    return {
        "format": MANIFEST_FORMAT,
        "format_version": MANIFEST_VERSION,
        **asdict(origin),
        "options": built.options,
        "tasks": [task.name for task in tasks_of(model)],
        "file": file.name,
        "sha256": file_sha256(file),
        "columns": [column.name for column in model.columns],
        "rows": built.row_count,
        "sorted_by": model.key,
        "version": built.version,
        "duckdb_version": duckdb.__version__,
        "built_at": built.built_at.replace(tzinfo=UTC).isoformat(timespec="seconds"),
        "created_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "sql": hashes.of_sql(model),
        "source_data": hashes.of_source_data(model),
    }


def _unhashed(manifest: dict[str, Any]) -> list[str]:
    states = {"the SQL": manifest["sql"], **manifest["source_data"]["files"]}
    # A release names its SQL as well as a hash does.
    return [f"{name} ({about['state']})" for name, about in states.items() if about["state"] in (CHANGED, GONE)]
