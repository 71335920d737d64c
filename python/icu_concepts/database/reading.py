"""Built tables as DataFrames."""

from typing import TYPE_CHECKING

from icu_concepts.database.opening import PathLike, database_path, qualified, quoted, reading
from icu_concepts.database.record import read_record
from icu_concepts.library import catalogue

if TYPE_CHECKING:
    import pandas as pd
    from duckdb import DuckDBPyConnection, DuckDBPyRelation

# DuckDB picks a nullable dtype only where it meets a NULL. These do not depend on the data.
_DTYPES = {
    **dict.fromkeys(("tinyint", "smallint", "integer", "bigint", "hugeint"), "Int64"),
    **dict.fromkeys(("decimal", "float", "double"), "float64"),
    "boolean": "boolean",
}


def read(name: str, database: PathLike | None = None) -> "pd.DataFrame":
    """A built concept or reference, sorted by its key.

    Whole numbers are nullable `Int64`, and all other numbers `float64`.
    `database` defaults to ICU_CONCEPTS_DATABASE, or else icu_concepts.duckdb.
    """
    model = catalogue.find(name)
    path = database_path(database)
    with reading(path) as connection:
        read_record(connection, path).require(model)
        return typed_frame(sorted_rows(connection, model))


def typed_frame(rows: "DuckDBPyRelation") -> "pd.DataFrame":
    types = zip(rows.columns, rows.types, strict=True)
    frame: pd.DataFrame = rows.df()
    return frame.astype({column: _DTYPES[kind.id] for column, kind in types if kind.id in _DTYPES})


def sorted_rows(connection: "DuckDBPyConnection", model: catalogue.Model) -> "DuckDBPyRelation":
    """In the order of the key, or of all columns where there is none."""
    order = ", ".join(map(quoted, model.key)) or "all"
    return connection.sql(f"select * from {full_name(connection, model)} order by {order}")


def full_name(connection: "DuckDBPyConnection", model: catalogue.Model) -> str:
    return qualified(connection, model.schema, model.table)
