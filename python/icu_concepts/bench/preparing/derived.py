"""A solver's derived tables, under the definitions of its task's reference, whatever the database's own are."""

from collections.abc import Iterable

import duckdb

from icu_concepts.bench.preparing.layout import DERIVED_SCHEMA, modelled_columns
from icu_concepts.database.record import Record
from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import Definitions
from icu_concepts.library.rebuilding import Rebuilder, Tables


class DerivedTables(Rebuilder):
    """Takes each table that the database has under the right options, and makes the others from those.

    Where a build with --select left out some staging, that is made from the solver's source tables, in `sources`.
    """

    def __init__(self, connection: duckdb.DuckDBPyConnection, record: Record, sources: str) -> None:
        super().__init__(record.path, connection)
        self._record, self._sources = record, sources

    def show(self, names: Iterable[str], chosen: Definitions) -> None:
        """As views in the derived schema of the connection's current database."""
        tables = Tables(self, chosen, {})
        self.connection.execute(f"create schema if not exists {DERIVED_SCHEMA}")
        for name in names:
            self.connection.execute(f"create or replace view {DERIVED_SCHEMA}.{name} as from {tables[name]}")

    def table(self, name: str, macros: Macros) -> str:
        values = macros.call("option_values")
        for held, built in self._record.tables.items():
            model = self.models.get(held)
            # The layout of anything but a concept may change between releases.
            is_readable = not built.outdated and (built.is_of_this_release or (model and model.kind == "concept"))
            is_same_rule = (model.original if model else held) == name
            if is_same_rule and is_readable and all(built.options[each] == values[each] for each in built.options_used):
                return self.stored(held)
        return self.made(name, macros)

    def source(self, schema: str, table: str, itemids: str = "") -> str:
        listed = "select 1 from duckdb_tables() where database_name = ? and table_name = ?"
        if not self.connection.execute(listed, [self._sources, table]).fetchall():
            raise IcuConceptsError(
                f"A solver of a standard task gets the concepts of mimic-code, and these need {table}, "
                f"which the input of {self._record.path} lacks. Add it, or prepare only raw tasks."
            )
        return modelled_columns(table, f"{self._sources}.{schema}")
