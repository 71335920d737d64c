"""Keeps views of the source tables in the built file, under the community's names. dbt calls this through the plugin.

A macro could not go on after a damaged file, and a table that no model reads must not fail a build.
"""

import json
import zlib
from pathlib import Path

import duckdb

from icu_concepts.database.opening import quoted
from icu_concepts.errors import IcuConceptsError
from icu_concepts.inputs.view_sql import Candidate, view_query
from icu_concepts.library.datasets import datasets
from icu_concepts.library.input_macros import input_macros
from icu_concepts.library.macros import Macros
from icu_concepts.library.sources import SourceTable, published_tables

OF_INPUT = "A view of a source table. Each build of icu-concepts makes it anew."
OF_SAMPLE = "A view of the made-up sample. Each build of icu-concepts makes it anew."
"""These comments tell our views from a user's. Stored files hold them, so they must not be reworded."""


def comments_by_name(connection: duckdb.DuckDBPyConnection) -> dict[tuple[str, str], str | None]:
    """Every table and view of the file, by schema and name in lower case. Only a view's comment is given."""
    listed = """
        select schema_name, view_name, comment from duckdb_views() where database_name = current_database()
        union all
        select schema_name, table_name, null from duckdb_tables() where database_name = current_database()
    """
    return {(schema.lower(), name.lower()): comment for schema, name, comment in connection.execute(listed).fetchall()}


def point_views(connection: duckdb.DuckDBPyConnection, request: str) -> list[str]:
    """Does what the macro `point_source_views` asks for, in JSON. Returns what the user should be told."""
    asked = json.loads(request)
    with connection.cursor() as cursor:
        views = _Views(cursor, asked["database"], asked["prefix"], asked["is_sample"])
        for dataset in datasets():
            views.point(dataset, asked["tables"].get(dataset, []))
        return views.notices()


class _Views:
    def __init__(self, cursor: duckdb.DuckDBPyConnection, database: str, prefix: str, is_sample: bool) -> None:
        self._cursor, self._database, self._prefix, self._is_sample = cursor, database, prefix, is_sample
        cursor.execute(f"use {quoted(database, 'main')}")
        self._comments = comments_by_name(cursor)
        self._taken: list[str] = []
        self._faults: list[str] = []

    def point(self, dataset: str, found: list[Candidate]) -> None:
        """With nothing found, the build leaves the dataset out or its input is gone. Then only the sample's go."""
        macros = input_macros(self._cursor, dataset, Path(), Path())
        for table in published_tables(dataset):
            schema = self._prefix + table.schema
            key = (schema.lower(), table.name)
            candidates = [candidate for candidate in found if candidate["name"] == table.name]
            comment = self._comments.get(key)
            if key in self._comments and comment not in (OF_INPUT, OF_SAMPLE):
                self._taken += [f"{schema}.{table.name}"] if candidates else []
                continue
            is_made = bool(candidates) and self._try_to_make(macros, schema, table, candidates)
            if comment and not is_made and (found or (comment == OF_SAMPLE and not self._is_sample)):
                self._cursor.execute(f"drop view {quoted(self._database, schema, table.name)}")

    def notices(self) -> list[str]:
        taken = Macros().call("first_few", self._taken)
        own = [f"These are your own, so no view of the source takes their place: {taken}."] if taken else []
        return own + list(dict.fromkeys(self._faults))

    def _try_to_make(self, macros: Macros, schema: str, table: SourceTable, candidates: list[Candidate]) -> bool:
        lack = f"There is no view {schema}.{table.name}"
        if schema.lower() == self._database.lower():
            self._faults.append(f"There are no views in {schema}: DuckDB could not tell that schema from the file.")
        elif len(candidates) > 1:
            self._faults.append(f"{lack}: it could be {' or '.join(each['label'] for each in candidates)}. Keep one.")
        else:
            try:
                self._make(schema, table.name, view_query(macros, table, _absolute(candidates[0])))
                return True
            except IcuConceptsError as error:
                self._faults.append(f"{lack}: {error}")
            except (duckdb.InterruptException, duckdb.TransactionException, duckdb.FatalException):
                raise  # Ctrl-C, or a full disk.
            except (duckdb.Error, OSError, EOFError, UnicodeError, zlib.error):  # Their words may quote a row.
                self._faults.append(f"{lack}: {candidates[0]['label']} cannot be read. Use the original file.")
        return False

    def _make(self, schema: str, name: str, query: str) -> None:
        """In one transaction, since a view without its comment would pass for the user's."""
        view = quoted(self._database, schema, name)
        self._cursor.begin()
        try:
            self._cursor.execute(
                f"create schema if not exists {quoted(self._database, schema)};"
                f"create or replace view {view} as {query};"
                f"comment on view {view} is '{OF_SAMPLE if self._is_sample else OF_INPUT}'"
            )
        except duckdb.Error:
            self._cursor.rollback()
            raise
        self._cursor.commit()


def _absolute(candidate: Candidate) -> Candidate:
    """A view is read from any working folder."""
    return {**candidate, "path": Path(candidate["path"]).expanduser().absolute().as_posix()}
