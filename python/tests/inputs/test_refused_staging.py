"""What a refusal during staging leaves behind, and how long `partial_input` holds, under dbt itself."""

import pytest

from icu_concepts.paths import PROJECT_ROOT
from support.running import copy_sample_files, query, refusal, rewrite_source, run_command, run_dbt, succeeded
from tools.timing.scaling import scale

pytestmark = pytest.mark.slow


def test_repeated_rows_leave_the_earlier_tables_and_are_refused_again(tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu.duckdb"

    def state():
        record = """
            select model, row_count, sql_hash, file_stamp, built_at from meta.built
            where model like 'stg_%' or made_from like '%stg_outputevents%'
        """
        tables = (record, "from staging.stg_outputevents", "from mimiciv_derived.urine_output")
        return [query(database, f"{table} order by all") for table in tables]

    succeeded(run_dbt(database, "build", "--select", "+urine_output", MIMIC_IV_DIR=folder))
    before = state()
    rewrite_source(folder, "outputevents", "from original union all from original")

    for verb in ("run", "build"):
        done = run_dbt(database, verb, "--select", "+urine_output", MIMIC_IV_DIR=folder)
        assert done.returncode == 1 and "has repeated rows: 1470 of its 2940" in done.stdout
        assert state() == before


def test_partial_input_is_needed_once_and_recorded(tmp_path):
    folder, database = tmp_path / "data", tmp_path / "icu.duckdb"
    scale(PROJECT_ROOT / "sample" / "mimic-iv", "mimic-iv", folder, copies=2)
    (folder / "SHA256SUMS.txt").unlink()

    def build(*flags):
        return run_command("build", "--mimic-iv", folder, "--database", database, "--select", "stg_labevents", *flags)

    def record():
        return query(database, "select partial_input, built_at from meta.built where model = 'stg_labevents'")[0]

    succeeded(build())
    assert record()[0] is False
    others = "select * replace ('9' || stay_id as stay_id, '9' || subject_id as subject_id) from original"
    rewrite_source(folder, "icustays", f"from original union all {others}")
    assert "The table labevents" in refusal(build(), 1)

    succeeded(build("--partial-input"))
    accepted = record()
    assert accepted[0] is True
    assert "accepted as partial input" in succeeded(build()).stderr
    assert record() == accepted

    rewrite_source(folder, "labevents", "from original offset 1")
    done = build()
    assert done.returncode == 1 and "low coverage" in done.stderr.splitlines()[-1]
    assert record() == accepted


def test_a_refusal_ends_the_build_without_waiting_for_the_tables_that_do_not_read_it(tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu.duckdb"
    rewrite_source(folder, "services", "from original union all from original")

    assert "services" in refusal(run_command("build", "--mimic-iv", folder, "--database", database), 1)

    assert query(database, "select model from meta.built where model = 'sofa'") == []


def test_dbt_retry_does_not_get_past_a_refusal(tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu.duckdb"
    rewrite_source(folder, "patients", "from original union all from original")
    assert run_dbt(database, "run", "--select", "+age", MIMIC_IV_DIR=folder).returncode

    done = run_dbt(database, "retry", MIMIC_IV_DIR=folder)

    assert done.returncode and "run the first command again" in done.stdout
