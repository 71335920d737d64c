"""Lends the macros what SQL cannot do with a file. The profile loads it, and `has_plugin()` tells whether it did."""

import weakref
from pathlib import Path
from typing import Any

from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from icu_concepts.building.dbt_access import Privacy
from icu_concepts.building.dbt_stopping import stop_at_refused_source
from icu_concepts.inputs.digests import file_digest
from icu_concepts.inputs.discreet_cursor import DiscreetCursor
from icu_concepts.inputs.verification import first_damaged_file
from icu_concepts.inputs.views import point_views


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        assert self.creds
        self._privacy = Privacy(Path(self.creds.path).expanduser().absolute())

    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        self._privacy.before_opening()

    def configure_cursor(self, cursor: DuckDBPyConnection) -> None:
        self._privacy.before_writing(cursor)
        stop_at_refused_source()

    def modify_cursor(self, cursor: DuckDBPyConnection) -> DiscreetCursor:
        return DiscreetCursor(cursor)

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        text, texts = conn.sqltype("varchar"), conn.sqltype("varchar[]")
        conn.create_function("first_damaged_file", first_damaged_file, [text, texts], text, side_effects=True)
        conn.create_function("file_digest", file_digest, [text], text, side_effects=True)
        own = weakref.proxy(conn)  # A connection that held on to itself would never release its file.
        conn.create_function("point_views", lambda asked: point_views(own, asked), [text], texts, side_effects=True)
