"""Whether the solvers' databases hold what they should, and nothing that gives an answer away."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import duckdb

from icu_concepts.bench.conditions import NATIVE, RESTRUCTURED
from icu_concepts.bench.prepared import Prepared
from icu_concepts.bench.preparing import NAME_MAP_FORMAT, name_map
from icu_concepts.bench.preparing.layout import DERIVED_SCHEMA, derived_tables
from icu_concepts.bench.preparing.renaming import MERGED_INTO
from icu_concepts.bench.stored import read_document
from icu_concepts.database.opening import quoted, reading
from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.sources import published_tables
from icu_concepts.tasks import Task, tasks

_INFECTION_FAMILY = "suspicion-infection"
_REVEALS_INFECTION = re.compile(r"suspicion|suspected|culture_?time|positive_?culture|sepsis_?3", re.IGNORECASE)

Contents = dict[str, list[str] | None]
"""The columns of each `schema.table`, or None for a view that cannot be read."""


def native_problems(prepared: Prepared) -> Iterator[str]:
    return _database_problems(prepared, transformed=False)


def transformed_problems(prepared: Prepared) -> Iterator[str]:
    if any(setting.schema != NATIVE for setting in prepared.settings):
        yield from _map_problems(prepared.name_map)
        yield from _database_problems(prepared, transformed=True)


def _map_problems(file: Path) -> Iterator[str]:
    try:
        stored = read_document(file, NAME_MAP_FORMAT)
    except IcuConceptsError as error:
        yield str(error)
        return
    for kind, current in vars(name_map()).items():
        names = stored.get(kind, {})
        if missing := sorted(current.keys() - names.keys()):
            yield f"The name map lacks {len(missing)} of the {kind}, such as {missing[0]}."
        if len(set(names.values())) < len(names):
            yield f"The name map gives two {kind} the same name."


def _database_problems(prepared: Prepared, *, transformed: bool) -> Iterator[str]:
    known, contents_of = tasks(), cache(_contents)
    for setting in prepared.settings:
        if (setting.schema != NATIVE) != transformed:
            continue
        task, file = known[setting.task], prepared.folder / setting.database
        label = f"The {setting.schema} database of {task.name}"
        if not file.is_file():
            yield f"{label} is missing: {setting.database}."
            continue
        try:
            contents = contents_of(file)
            allowed = _allowed(task, setting.schema, prepared.name_map)
        except IcuConceptsError as error:
            yield str(error)
            continue
        for table, columns in contents.items():
            if columns is None:
                yield f"{label} has a view over something that is missing: {table}."
            elif table not in allowed:
                yield f"{label} has {table}, which is withheld."
            if task.family == _INFECTION_FAMILY and table.startswith(f"{DERIVED_SCHEMA}."):
                for name in filter(_REVEALS_INFECTION.search, [table, *(f"{table}.{each}" for each in columns or ())]):
                    yield f"{label} reveals the answer by the name {name}."


def _allowed(task: Task, schema: str, map_file: Path) -> set[str]:
    """Whatever else a database holds counts as withheld: staging models and references too."""
    native = {f"{table.schema}.{table.name}" for table in published_tables(task.reference.dataset)}
    native |= {f"{DERIVED_SCHEMA}.{name}" for name in derived_tables(task)}
    if schema == NATIVE:
        return native
    renamed = read_document(map_file, NAME_MAP_FORMAT).get("tables", {})
    if schema == RESTRUCTURED:
        renamed |= MERGED_INTO
    return {renamed[table] for table in native if table in renamed}


def _contents(file: Path) -> Contents:
    contents: Contents = {}
    with reading(file) as connection:
        listed = "select table_schema, table_name from information_schema.tables order by all"
        for schema, table in connection.execute(listed).fetchall():
            try:
                contents[f"{schema}.{table}"] = connection.sql(f"from {quoted(schema, table)}").columns
            except duckdb.Error:
                contents[f"{schema}.{table}"] = None
    return contents
