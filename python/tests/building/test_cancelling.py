"""dbt cancels the other threads' queries when a source is refused, and on Ctrl-C."""

from concurrent.futures import ThreadPoolExecutor, wait
from types import SimpleNamespace

import duckdb
import pytest
from dbt.adapters.duckdb.environments.local import DuckDBConnectionWrapper, LocalEnvironment

from icu_concepts.inputs.discreet_cursor import DiscreetCursor


def cancel(cursor):
    LocalEnvironment.cancel(SimpleNamespace(handle=DuckDBConnectionWrapper(cursor, env=None)))


def test_a_running_query_is_cancelled():
    with duckdb.connect() as connection, ThreadPoolExecutor(1) as pool:
        cursor = DiscreetCursor(connection)
        running = pool.submit(cursor.execute, "select sum(hash(range)) from range(5_000_000_000)")
        while wait([running], timeout=0.01).not_done:
            cancel(cursor)
        with pytest.raises(duckdb.InterruptException):
            running.result()


def test_a_thread_that_has_just_finished_needs_no_cancelling():
    """dbt closes a connection before it marks it as closed, and may cancel it in between."""
    cursor = DiscreetCursor(duckdb.connect())
    cursor.close()

    cancel(cursor)

    with pytest.raises(duckdb.ConnectionException):
        cursor.execute("select 1")
