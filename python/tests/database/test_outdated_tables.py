"""Commands warn when they read an outdated table, and refuse to join tables of two builds."""

import json
import warnings

import pytest

import icu_concepts
from icu_concepts import IcuConceptsError, OutdatedWarning
from support.running import change, query, run_command, succeeded

STAYS_WITH_SEPSIS = {"Septic": 'stay_id in (select stay_id from "mimiciv_derived" . SEPSIS3)'}


def outdate(database, parent):
    """As a run of plain dbt leaves the record when it builds only this model anew, and otherwise."""
    change(
        database,
        f"""
        update meta.built set outdated = 'other options' where model != '{parent}' and made_from like '%"{parent}"%';
        update meta.built set fingerprints = json_merge_patch(fingerprints, '{{"{parent}": "new"}}')
        where model = '{parent}'
        """,
    )


def test_an_outdated_table_is_read_whole_with_a_warning(sample_copy, tmp_path):
    rows = icu_concepts.read("sepsis3", sample_copy)
    outdate(sample_copy, "sofa")

    with pytest.warns(OutdatedWarning, match="sepsis3 is outdated: it was built with other options.*--select sepsis3"):
        assert icu_concepts.read("sepsis3", sample_copy).equals(rows)
    with pytest.warns(OutdatedWarning, match="study.stays"):
        icu_concepts.cohort(STAYS_WITH_SEPSIS, database=sample_copy)
    with warnings.catch_warnings(action="error"):
        icu_concepts.read("sofa", sample_copy)

    done = succeeded(
        run_command("export", "age", "sepsis3", "mimic_sepsis3", "--database", sample_copy, "--out", tmp_path)
    )
    [warning] = done.stderr.splitlines()
    assert warning.startswith("Warning: sepsis3 is outdated")
    files = json.loads((tmp_path / "manifest.json").read_text())["files"]
    assert [entry.get("outdated") for _, entry in sorted(files.items())] == [None, None, "other options"]
    with pytest.raises(IcuConceptsError, match="holds files built with other options"):
        icu_concepts.export("sofa", database=sample_copy, out=tmp_path)


@pytest.mark.filterwarnings("ignore::icu_concepts.OutdatedWarning")
def test_tables_of_two_builds_are_not_joined(sample_copy, sample_database, tmp_path):
    [(stay,)] = query(sample_copy, "select min(stay_id) from mimiciv_derived.sepsis3")
    outdate(sample_copy, "sepsis3")
    with pytest.raises(IcuConceptsError, match=r"study_stays and sepsis3 in .* are of two builds"):
        icu_concepts.cohort(STAYS_WITH_SEPSIS, database=sample_copy)
    with pytest.raises(IcuConceptsError, match="two builds"):
        icu_concepts.export(database=sample_copy, out=tmp_path)

    outdate(sample_copy, "stg_icustays")
    with pytest.raises(IcuConceptsError, match="two builds"):
        icu_concepts.explain("sofa", stay=stay, database=sample_copy)
    with pytest.raises(IcuConceptsError, match="two builds"):
        icu_concepts.sql("sofa", database=sample_copy)
    with pytest.raises(IcuConceptsError, match="two builds"):
        icu_concepts.compare(sample_copy, sample_database, concepts=["sofa"])


@pytest.mark.filterwarnings("ignore::icu_concepts.OutdatedWarning")
def test_tables_of_two_inputs_are_not_joined_though_they_share_no_parent(sample_copy):
    change(sample_copy, "update meta.built set outdated = 'another input', input = '/old' where model = 'stg_services'")

    with pytest.raises(IcuConceptsError, match="two builds"):
        icu_concepts.cohort({"Any": "exists (from staging.stg_services)"}, database=sample_copy)
