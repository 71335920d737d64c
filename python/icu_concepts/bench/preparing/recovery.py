"""Shows that a transformed database has lost nothing: undoing the transformation gives each native table back."""

from collections.abc import Sequence
from typing import Any

import duckdb

from icu_concepts.bench.conditions import RESTRUCTURED
from icu_concepts.bench.preparing.renaming import (
    ADMISSIONS,
    ENCOUNTERS,
    MERGED_INTO,
    PATIENTS,
    STACKS,
    STAYS,
    Tables,
    column_list,
    name_map,
)
from icu_concepts.database.opening import quoted
from icu_concepts.errors import IcuConceptsError


def recovered(catalog: str, table: str, columns: Sequence[str], schema: str) -> str:
    """The query that gives a native table from the transformed database alone."""
    names = name_map()
    native = ", ".join(f"{names.columns[column]} as {quoted(column)}" for column in columns)
    if schema != RESTRUCTURED or table not in MERGED_INTO:
        return f"select {native} from {catalog}.{names.tables[table]}"
    for stack in STACKS:
        if table in stack.parts:
            return f"select {native} from {catalog}.{stack.table} where {stack.marker} = '{stack.parts[table]}'"
    if table == STAYS:
        return f"select {native} from {catalog}.{ENCOUNTERS} where {names.columns['stay_id']} is not null"
    return f"select distinct {native} from {catalog}.{ENCOUNTERS}"


def require_recoverable(
    connection: duckdb.DuckDBPyConnection, native: str, transformed: str, tables: Tables, schema: str
) -> None:
    for table, columns in tables.items():
        original = f"select {column_list(columns)} from {native}.{table}"
        if (schema, table) == (RESTRUCTURED, PATIENTS):
            # The merge drops the others by design. Every reference's rows belong to an admission or a stay.
            original += f" where subject_id in (select subject_id from {native}.{ADMISSIONS})"
        if _digest(connection, original) != _digest(connection, recovered(transformed, table, columns, schema)):
            cause = " Each admission needs one patient, and each ICU stay one admission of the same patient."
            raise IcuConceptsError(
                f"The {schema} schema does not give {table} back, so it may not yield the references."
                + (cause if schema == RESTRUCTURED and MERGED_INTO.get(table) == ENCOUNTERS else "")
            )


def _digest(connection: duckdb.DuckDBPyConnection, query: str) -> tuple[Any, ...]:
    """Names, types, row count and the sum of the rows' hashes: one pass, in any order, with repeats counted."""
    rows = connection.sql(query)
    totals = connection.execute(f"select count(*), sum(hash({column_list(rows.columns)})) from ({query})").fetchall()
    return rows.columns, [str(data_type) for data_type in rows.types], totals
