"""Reads a tidy folder of CLIF files, such as the demo or the sample, for the tools that save it in another form."""

from pathlib import Path

import duckdb

from icu_concepts.library.sources import source_tables

_SUFFIXES = (".parquet", ".csv.gz")


def clif_files(folder: Path) -> dict[str, Path]:
    """The file of each table that the models read and the folder has."""
    paths = ((name, folder / f"{name}{suffix}") for name in source_tables("clif") for suffix in _SUFFIXES)
    return {name: path for name, path in paths if path.exists()}


def load_clif(connection: duckdb.DuckDBPyConnection, folder: Path) -> list[str]:
    """Makes a table of each file, and returns their names. Times have a zone, and the connection's becomes UTC."""
    connection.execute("set timezone = 'UTC'")
    files = clif_files(folder)
    for name, path in files.items():
        reader = "read_parquet(?)" if path.suffix == ".parquet" else "read_csv(?, all_varchar = true)"
        connection.execute(f"create table {name} as from {reader}", [str(path)])
        stored = dict(connection.execute(f"select column_name, column_type from (describe {name})").fetchall())
        for column, declared in source_tables()[name].types.items():
            # Other numbers keep their type: a site's 32-bit ones are part of what is tested.
            if column in stored and (stored[column] == "VARCHAR" or declared == "varchar"):
                kind = "timestamptz" if declared == "timestamp" else declared
                connection.execute(f"alter table {name} alter {column} type {kind}")
    return list(files)
