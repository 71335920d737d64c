"""A database that is open elsewhere gives one line that says so."""

import duckdb
import pytest

import icu_concepts
from icu_concepts import IcuConceptsError
from icu_concepts.building.dbt_process import sole_build
from icu_concepts.database.opening import check_unlocked
from support.running import refusal, run_command


@pytest.fixture
def database(tmp_path):
    duckdb.connect(tmp_path / "icu.duckdb").close()
    return tmp_path / "icu.duckdb"


@pytest.mark.parametrize(
    ("words", "read_only"),
    [
        (["build"], True),
        (["build"], False),
        (["export"], False),
        (["references"], False),
        (["score", "mimic-sofa-24h", "answer.csv"], False),
    ],
)
def test_a_command_names_a_database_that_another_process_holds(database, words, read_only):
    (database.parent / "answer.csv").write_text("stay_id,sofa\n1,2\n")

    with duckdb.connect(database, read_only=read_only):
        done = run_command(*words, "--database", database, cwd=database.parent)

    assert f"{database} is open in another program" in refusal(done, 1)


@pytest.mark.parametrize("settings", [{}, {"read_only": True}, {"config": {"threads": 1}}], ids=str)
def test_a_connection_of_the_calling_process_stops_a_build_but_not_a_read(database, settings):
    with duckdb.connect(database, **settings):
        with pytest.raises(IcuConceptsError, match="open in this Python process"):
            icu_concepts.build(database=database)
        with pytest.raises(
            IcuConceptsError, match="open in this Python process" if "config" in settings else "not built"
        ):
            icu_concepts.read("age", database=database)


@pytest.mark.parametrize("mode", ["read_write", "read_only"])
def test_a_file_that_the_calling_process_has_attached_stops_a_build(database, mode):
    with duckdb.connect() as notebook:
        notebook.execute(f"attach '{database}' as mine ({mode})")
        with pytest.raises(IcuConceptsError, match="open in this Python process"):
            icu_concepts.build(database=database)
        assert "open in another program" in refusal(run_command("build", "--database", database), 1)


def test_a_build_that_does_not_hold_the_file_yet_keeps_others_away(tmp_path):
    database = tmp_path / "new.duckdb"

    with sole_build(database):
        with pytest.raises(IcuConceptsError, match="in use by another build"):
            icu_concepts.build(database=database)
        assert "in use by another build" in refusal(run_command("build", "--database", database), 1)
    with sole_build(database):
        assert not database.exists()


@pytest.mark.parametrize("size", [0, 4096, 8192])
def test_a_file_whose_creation_was_cut_short_is_begun_again(database, size):
    database.write_bytes(database.read_bytes()[:size])

    check_unlocked(database)

    assert not database.exists()
