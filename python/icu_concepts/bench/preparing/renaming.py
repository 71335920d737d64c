"""The obfuscated and restructured schemas: the hidden names, and the queries that give each table its new shape."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from icu_concepts.bench.conditions import NATIVE, RESTRUCTURED
from icu_concepts.bench.preparing.layout import DERIVED_SCHEMA, MIMIC_IV, community_tables
from icu_concepts.database.opening import quoted
from icu_concepts.library.sources import published_tables

NAME_MAP_FORMAT = "icu-concepts bench name map"

Tables = Mapping[str, Sequence[str]]
"""The columns of each `schema.table`."""


@dataclass(frozen=True)
class NameMap:
    """From native names to new ones. Tables are given as `schema.table`."""

    schemas: dict[str, str]
    tables: dict[str, str]
    columns: dict[str, str]


@dataclass(frozen=True)
class Stack:
    table: str
    marker: str
    parts: dict[str, str]
    """The marker's value for the rows of each native table."""


STACKS = (
    Stack("ds_3.t_901", "c_901", {"mimiciv_icu.chartevents": "chart", "mimiciv_hosp.labevents": "lab"}),
    Stack("ds_3.t_902", "c_902", {"mimiciv_icu.inputevents": "in", "mimiciv_icu.outputevents": "out"}),
    Stack("ds_3.t_903", "c_903", {"mimiciv_icu.d_items": "chart", "mimiciv_hosp.d_labitems": "lab"}),
)
ENCOUNTERS = "ds_2.t_901"
ADMISSIONS, PATIENTS, STAYS = "mimiciv_hosp.admissions", "mimiciv_hosp.patients", "mimiciv_icu.icustays"
MERGED_INTO = {
    **{part: stack.table for stack in STACKS for part in stack.parts},
    **dict.fromkeys((ADMISSIONS, PATIENTS, STAYS), ENCOUNTERS),
}


@cache
def name_map() -> NameMap:
    """Numbered over all of MIMIC-IV and mimic-code, so the names depend neither on the input nor on the task."""
    columns_of = {(table.schema, table.name): list(table.types) for table in published_tables(MIMIC_IV)}
    columns_of |= {(DERIVED_SCHEMA, name): columns for name, columns in community_tables().items()}
    schemas = {name: f"ds_{n}" for n, name in enumerate(sorted({schema for schema, _ in columns_of}), 1)}
    tables = {
        f"{schema}.{name}": f"{new_schema}.t_{n:03}"
        for schema, new_schema in schemas.items()
        for n, name in enumerate(sorted(name for within, name in columns_of if within == schema), 1)
    }
    names = sorted({column for columns in columns_of.values() for column in columns})
    return NameMap(schemas, tables, {name: f"c_{n:03}" for n, name in enumerate(names, 1)})


def reshaped(catalog: str, tables: Tables, schema: str) -> dict[str, str]:
    """The query for each table that these native tables of `catalog` become."""
    if schema == NATIVE:
        return {table: f"select {column_list(columns)} from {catalog}.{table}" for table, columns in tables.items()}
    names = name_map()

    def renamed(columns: Sequence[str]) -> str:
        return ", ".join(f"{quoted(column)} as {names.columns[column]}" for column in dict.fromkeys(columns))

    merged = [table for table in tables if table in MERGED_INTO and schema == RESTRUCTURED]
    queries = {
        names.tables[table]: f"select {renamed(columns)} from {catalog}.{table}"
        for table, columns in tables.items()
        if table not in merged
    }
    for stack in STACKS:
        if parts := [part for part in stack.parts if part in merged]:
            queries[stack.table] = " union all by name ".join(
                f"select '{stack.parts[part]}' as {stack.marker}, {renamed(tables[part])} from {catalog}.{part}"
                for part in parts
            )
    if {ADMISSIONS, PATIENTS, STAYS}.issubset(merged):
        queries[ENCOUNTERS] = (
            f"select {renamed([*tables[ADMISSIONS], *tables[PATIENTS], *tables[STAYS]])} from {catalog}.{ADMISSIONS} "
            f"join {catalog}.{PATIENTS} using (subject_id) left join {catalog}.{STAYS} using (subject_id, hadm_id)"
        )
    return queries


def column_list(columns: Sequence[str]) -> str:
    return ", ".join(map(quoted, columns))
