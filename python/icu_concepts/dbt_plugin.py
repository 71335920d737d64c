"""Lends verification to the macro `verify_files`, since only dbt knows which files a build is about to read."""

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from icu_concepts.inputs.verification import first_damaged_file


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        text, texts = conn.sqltype("varchar"), conn.sqltype("varchar[]")
        conn.create_function("first_damaged_file", first_damaged_file, [text, texts], text, side_effects=True)
