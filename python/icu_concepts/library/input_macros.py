"""Runs the macros that find, check and read a user's files on a DuckDB connection of ours, without starting dbt."""

import sys
from collections.abc import Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import duckdb
from dbt_common.clients.agate_helper import table_from_data_flat

from icu_concepts.library.datasets import datasets
from icu_concepts.library.macros import Macros
from icu_concepts.library.sources import source_tables


def input_macros(
    connection: duckdb.DuckDBPyConnection,
    dataset: str,
    place: Path,
    output: Path,
    variables: Mapping[str, Any] | None = None,
    **environment: str,
) -> Macros:
    """As they are in a build of the file `output` from `place`, which is a folder or a DuckDB file."""
    environment[datasets()[dataset].variable] = place.as_posix()

    def run_query(sql: str) -> Any:
        result = connection.execute(sql)
        names = [column[0] for column in result.description]
        return table_from_data_flat([dict(zip(names, row, strict=True)) for row in result.fetchall()], names)

    return Macros(
        variables,
        run_query=run_query,
        log=lambda message, info: print(message, file=sys.stderr),
        env_var=environment.get,
        graph={"sources": {name: table.node for name, table in source_tables().items()}},
        target=SimpleNamespace(name="duckdb", path=str(output)),
        flags=SimpleNamespace(EMPTY=False, FULL_REFRESH=False),
    )
