"""Built tables as Parquet or CSV files, with a manifest of how they were built."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from icu_concepts.database.formulas import without_formulas, write_csv
from icu_concepts.database.meds import export_meds
from icu_concepts.database.opening import PathLike, database_path, reading
from icu_concepts.database.reading import sorted_rows
from icu_concepts.database.record import Record, read_record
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
from icu_concepts.library.options import recorded

DEFAULT_FOLDER = "export"
FORMATS = ("parquet", "csv", "meds")
MANIFEST = "manifest.json"
MANIFEST_FORMAT = "icu-concepts export"
MANIFEST_VERSION = 2


def export(
    names: str | Sequence[str] = (),
    *,
    database: PathLike | None = None,
    out: PathLike = DEFAULT_FOLDER,
    format: str = "parquet",
    force: bool = False,
    source: str | None = None,
) -> list[Path]:
    """Write the named tables, or all built concepts and references, each sorted by its key. Returns their paths.

    No file in `out` is replaced until all have been written, and without `force` only those that its manifest lists.
    The format "meds" writes the study tables of one `source`, such as "eicu", as a MEDS dataset.
    """
    if format not in FORMATS:
        raise UsageError(f"There is no format '{format}'. The formats are: {', '.join(FORMATS)}.")
    path, folder = database_path(database), Path(out).expanduser()
    if format == "meds":
        if names:
            raise UsageError("A MEDS dataset is made from the study tables. Name no table.")
        return export_meds(path, folder, source, force)
    if source is not None:
        raise UsageError("--source needs --format meds. The other formats write whole tables.")
    names = [names] if isinstance(names, str) else names
    if "meds" in names:
        raise UsageError("MEDS is a format, not a table. Give --format meds.")
    named = [catalogue.find(name) for name in names]
    with reading(path) as connection:
        record = read_record(connection, path)
        chosen = named or [model for model in catalogue.public_models() if model.dbt_name in record.tables]
        if not chosen:
            raise IcuConceptsError(f"{path} holds no built concept or reference. Run `icu-concepts build` first.")
        files = {f"{model.name}.{format}": model for model in chosen}
        described = _manifest(record, files)
        record.check_join(chosen[0], [model.dbt_name for model in chosen])
        earlier = _earlier_manifest(folder)
        ours = [*earlier["files"], MANIFEST] if earlier else []
        with all_or_none(folder, Sources.of(record), [*files, MANIFEST], ours=ours, force=force) as partial:
            manifest = _with_earlier_files(described, earlier, folder)
            for file, model in files.items():
                rows = sorted_rows(connection, model)
                if format == "csv":
                    rows, manifest["files"][file]["escaped_cells"] = without_formulas(rows)
                    write_csv(rows, partial / file)
                else:
                    rows.write_parquet(str(partial / file))
            write_manifest(partial / MANIFEST, manifest)
    held = {name for model in chosen for name in record.datasets_behind(model)}
    warn_if_identifying(record, held, folder)
    return [folder / file for file in files]


def _manifest(record: Record, files: dict[str, catalogue.Model]) -> dict[str, Any]:
    entries = {}
    for file, model in files.items():
        built = record.require(model)
        entries[file] = {"table": model.relation, "key": model.key, "rows": built.row_count, **table_facts(built)}
    return {"format": MANIFEST_FORMAT, "format_version": MANIFEST_VERSION, **build_facts(record), "files": entries}


def _earlier_manifest(folder: Path) -> dict[str, Any]:
    earlier = own_manifest(folder / MANIFEST, MANIFEST_FORMAT, MANIFEST_VERSION)
    return earlier if isinstance(earlier.get("files"), dict) else {}


def _with_earlier_files(manifest: dict[str, Any], earlier: dict[str, Any], folder: Path) -> dict[str, Any]:
    """The manifest must be true of every exported file in the folder, so those of another build cannot stay."""
    staying = {
        file: entry
        for file, entry in earlier.get("files", {}).items()
        if file not in manifest["files"] and (folder / file).exists()
    }
    # An outdated table does not have the options and input that its manifest gives for the whole.
    reasons = {entry.get("outdated") for entry in staying.values()} - {None}
    is_alike = reasons <= {entry.get("outdated") for entry in manifest["files"].values()}
    if staying and not (is_alike and all(earlier.get(fact) == manifest[fact] for fact in ("options", "input"))):
        raise IcuConceptsError(
            f"{folder} holds files built with other options or from other data, such as {next(iter(staying))}. "
            "Remove them, or use another folder."
        )
    if staying and earlier["format_version"] == 1:
        staying = {file: _from_version_1(file, entry, earlier) for file, entry in staying.items()}
    return {**manifest, "files": {**staying, **manifest["files"]}}


def _from_version_1(file: str, entry: dict[str, Any], manifest: dict[str, Any]) -> dict[str, Any]:
    """There every table had the options of the whole, and no cell was escaped."""
    chosen = recorded(manifest["definitions"], manifest["options"], references_follow_options=False)
    escaped = {"escaped_cells": 0} if file.endswith(".csv") else {}
    return {"definitions": chosen.name, "changed_options": chosen.overrides, **escaped, **entry}
