"""`--set` changes a build of the open demo."""

import pytest

from support.running import query, run_command, succeeded

LONGEST_LEAD = """
    select max(date_diff('minute', culture_time, antibiotic_time)) / 60
    from mimiciv_derived.suspicion_of_infection where hour(culture_time) + minute(culture_time) > 0
"""


@pytest.mark.slow
def test_set_moves_the_culture_window(dataset_build, test_data, tmp_path):
    default, moved = dataset_build("mimic-iv-demo").database, tmp_path / "icu.duckdb"
    flags = ("--set", "culture_before_hours=48", "--select", "suspicion_of_infection", "--threads", "1")
    data = test_data / "data" / "mimic-iv-demo"

    done = succeeded(
        run_command("build", *flags, "--memory-limit", "1GB", MIMIC_IV_DIR=data, ICU_CONCEPTS_DATABASE=moved)
    )

    assert "corrected, with culture_before_hours=48" in done.stdout
    assert 48 < query(default, LONGEST_LEAD)[0][0] <= 72
    assert 24 < query(moved, LONGEST_LEAD)[0][0] <= 48
    assert query(moved, "select count(*) from meta.built where model = 'sofa'") == [(0,)]
