"""The var `is_linting` spares sqlfluff the conversions of the sources. It must never empty a table."""

from types import SimpleNamespace

import pytest

from icu_concepts.library.macros import Macros
from icu_concepts.library.sources import source_tables
from support.ingesting import Input, sample_file, sample_rows


def rows_read_by(command):
    given = Input(sample_file("patients").parents[1])
    macros = Macros(
        {"is_linting": True},
        flags=SimpleNamespace(WHICH=command),
        source=lambda schema, name: name,
        graph={"sources": {"source.icu_concepts.mimiciv_hosp.patients": source_tables()["patients"].node}},
    )
    macros.functions["duckdb__read_source"] = given.read
    read = macros.call("read_source", "mimiciv_hosp", "patients")
    return given.connection.execute(f"from {read} order by all").fetchall()


@pytest.mark.parametrize("command", ["build", "run", "retry", "snapshot", "run-operation"])
def test_a_command_that_writes_tables_reads_the_rows(command):
    assert rows_read_by(command) == sample_rows("patients") != []


def test_compiling_gets_only_the_columns():
    assert rows_read_by("compile") == []
