"""Checks the arguments of `build`, and turns them into dbt's."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from icu_concepts.building.targets import Target
from icu_concepts.database.opening import PathLike
from icu_concepts.errors import UsageError
from icu_concepts.library.datasets import datasets

_MEMORY_SIZE = re.compile(r"(?=.*[1-9])\d+(\.\d+)? ?[KMGT]i?B", re.IGNORECASE)


def dbt_arguments(
    variables: Mapping[str, Any], select: Sequence[str], full_refresh: bool, threads: int | None
) -> list[str]:
    arguments = ["build", "--exclude-resource-type", "unit_test", "--no-write-json"]
    if variables:
        arguments += ["--vars", json.dumps(variables, sort_keys=True)]
    if threads:
        arguments += ["--threads", str(threads)]
    if select:
        arguments += ["--select", " ".join(select), "--indirect-selection", "cautious"]
        arguments += ["--warn-error-options", json.dumps({"error": ["NoNodesForSelectionCriteria"]})]
    if full_refresh:
        arguments.append("--full-refresh")
    return arguments


def data_folders(given: Mapping[str, PathLike | None]) -> dict[str, Path]:
    folders = {}
    for dataset, argument in given.items():
        if argument == "":  # As from an unset shell variable. It must not pass for a wish to build the sample.
            raise UsageError(f"The name of the folder for --{dataset} is empty.")
        if folder := argument or os.environ.get(datasets()[dataset].variable):
            folders[dataset] = Path(folder).expanduser().resolve()
    return folders


def limits(threads: int | None, memory_limit: str | None) -> dict[str, str]:
    settings = {}
    if threads is not None:
        if threads < 1:
            raise UsageError(f"The number of threads must be at least 1, not {threads}.")
        settings["ICU_CONCEPTS_THREADS"] = str(threads)
    if memory_limit is not None:
        if not _MEMORY_SIZE.fullmatch(memory_limit):
            raise UsageError(f"The memory limit must be a size such as 4GB or 500MB, not '{memory_limit}'.")
        settings["ICU_CONCEPTS_MEMORY_LIMIT"] = memory_limit
    return settings


def place_variables(
    schema_prefix: str | None, source_schemas: Mapping[str, str], replace_foreign_tables: bool
) -> dict[str, Any]:
    """The dbt vars that say where a target's sources are, and where its tables go."""
    sources = [name for dataset in datasets().values() for name in dataset.schemas]
    if unknown := [name for name in source_schemas if name not in sources]:
        raise UsageError(f"There is no source '{unknown[0]}'. The sources are: {', '.join(sources)}.")
    for name in (*source_schemas.values(), *([] if schema_prefix is None else [schema_prefix])):
        if not (name.isascii() and name.isidentifier()):
            raise UsageError(f"'{name}' cannot be part of a schema's name: use letters, digits and underscores.")
    variables = {f"{name}_schema": schema for name, schema in source_schemas.items()}
    wishes = {"schema_prefix": schema_prefix, "replace_foreign_tables": replace_foreign_tables}
    return variables | {name: value for name, value in wishes.items() if value}


def check_target_arguments(
    target: Target, database: PathLike | None, memory_limit: str | None, folders: Mapping[str, Path]
) -> None:
    if database is not None or memory_limit is not None:
        raise UsageError("--database and --memory-limit are for the DuckDB file. A target has its own settings.")
    if folders and target.engine == "postgres":
        raise UsageError(
            "On PostgreSQL the sources are schemas, not folders. Leave out --mimic-iv, --eicu and --clif, "
            "unset MIMIC_IV_DIR, EICU_DIR and CLIF_DIR, and see --source-schema."
        )
