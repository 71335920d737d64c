"""`cohort`, on a few made-up stays under the record of a real build."""

import sys

import duckdb
import pytest

from icu_concepts import IcuConceptsError, UsageError, cohort, diagnosed, exposed, measured, read
from support.running import change


@pytest.fixture
def database(sample_database, tmp_path):
    path = tmp_path / "few.duckdb"
    change(
        path,
        f"""
        attach '{sample_database}' as built (read_only);
        create schema meta;
        create table meta.built as from built.meta.built;
        create schema study;
        create table study.stays as from (values
            ('mimic-iv', 4, 3, 70, 'F', 1), ('mimic-iv', 1, 1, 50, 'F', 0), ('mimic-iv', 2, 1, 51, 'F', null),
            ('mimic-iv', 3, 2, 17, 'M', 2), ('eicu', 1, 1, 60, 'M', null), ('eicu', 2, 2, null, null, 3)
        ) as stays (source, stay_id, patient_id, age, gender, aki_stage)
        """,
    )
    return path


def test_attrition_counts_stays_and_patients_and_tells_unknown_from_false(database):
    chosen = cohort({"Adult": "age >= 18 -- years", "Patient's kidneys": "aki_stage = 0"}, database=database)

    assert chosen.attrition.reset_index().values.tolist() == [
        ["All ICU stays", 6, 0, 0, 5, 0, 0],
        ["Adult", 4, 2, 1, 3, 2, 1],
        ["Patient's kidneys", 1, 3, 2, 1, 2, 1],
    ]
    assert chosen.stays[["source", "stay_id"]].values.tolist() == [["mimic-iv", 1]]
    assert "Adult" in repr(chosen) and "mimic-iv" not in repr(chosen)


def test_without_criteria_it_is_the_table_as_read_gives_it(sample_database):
    assert cohort({}, database=sample_database).stays.equals(read("study.stays", sample_database))


def test_a_file_may_have_the_name_of_the_schema(database):
    renamed = database.rename(database.with_name("study.duckdb"))

    assert len(cohort({}, database=renamed).stays) == len(read("study.stays", renamed)) == 6


def test_a_criterion_sees_only_the_stays_that_remain(database):
    first = "row_number() over (partition by patient_id order by stay_id) = 1"

    chosen = cohort({"Over 50": "age > 50", "First": first}, source="mimic-iv", database=database)

    assert chosen.stays["stay_id"].tolist() == [2, 4]
    assert chosen.attrition["stays"].tolist() == [4, 2, 2]


def test_a_subquery_names_the_stay_and_an_open_notebook_keeps_its_table(database):
    later = "exists (from study.stays as s where s.source = stays.source and s.stay_id > stays.stay_id)"
    with duckdb.connect(database) as notebook:
        notebook.execute("create table remaining as select 1")

        assert len(cohort({"Not the last": later}, database=database).stays) == 4
        assert notebook.sql("from remaining").fetchall() == [(1,)]


def test_an_empty_cohort_has_its_attrition_but_no_baseline(database):
    chosen = cohort({"Nobody": "age > 200", "Adult": "age >= 18"}, database=database)

    assert chosen.attrition.loc["Adult"].tolist() == [0] * 6
    with pytest.raises(IcuConceptsError, match="empty"):
        chosen.baseline(["age"])


@pytest.mark.parametrize(
    ("criteria", "message"),
    [
        (["age > 1"], "must map names"),
        ({"A": " "}, "must map names"),
        ({"A": True}, "must map names"),
        ({"All ICU stays": "age > 1"}, "another name"),
        ({"A": "agee > 1"}, "'A' is no valid.*agee"),
        ({"A": "age > 1 where age < 60"}, "'A' is no valid.*syntax"),
        ({"A": "max(age) > 1"}, "'A' is no valid"),
        ({"A": "age"}, "'A' is not true or false"),
        ({"A": "true); select (true"}, "one condition"),
    ],
)
def test_a_wrong_criterion_is_named(database, criteria, message):
    with pytest.raises(UsageError, match=message):
        cohort(criteria, database=database)


def test_a_failure_on_the_data_quotes_no_value(database):
    with pytest.raises(IcuConceptsError, match="'A' failed on the data") as raised:
        cohort({"A": "source::integer = 1"}, database=database)

    assert "mimic-iv" not in str(raised.value) and raised.value.__suppress_context__


def test_a_wrong_or_absent_source_and_an_unrecorded_table_are_refused(database):
    with pytest.raises(UsageError, match="mimic-iv, eicu or clif"):
        cohort({}, source="mimic", database=database)
    change(database, "delete from study.stays where source = 'eicu'")
    with pytest.raises(IcuConceptsError, match="no stay of eicu"):
        cohort({}, source="eicu", database=database)
    change(database, "delete from meta.built where model = 'study_stays'")
    with pytest.raises(IcuConceptsError, match=r"not built.*--select study\.stays"):
        cohort({}, database=database)


def test_the_baseline_table_summarises_groups_and_shows_missing_values(database):
    everyone = cohort({}, database=database)

    table = everyone.baseline(["age", "gender"], categorical=["aki_stage"], groupby="source").tableone.droplevel(
        0, axis=1
    )

    assert table.loc[("age, mean (SD)", ""), "mimic-iv"] == "47.0 (22.0)"
    assert table.loc[("gender, n (%)", "F"), "mimic-iv"] == "3 (75.0)"
    assert table.loc[("aki_stage, n (%)", "None"), "Overall"] == "2 (33.3)"
    with pytest.raises(UsageError, match="no column agee"):
        everyone.baseline("agee")
    with pytest.raises(UsageError, match="aki_stage is unknown for 2"):
        everyone.baseline(["age"], groupby="aki_stage")


def test_without_tableone_the_error_says_what_to_install(database, monkeypatch):
    monkeypatch.setitem(sys.modules, "tableone", None)

    with pytest.raises(IcuConceptsError, match="pip install tableone"):
        cohort({}, database=database).baseline(["age"])


@pytest.mark.filterwarnings("ignore:On clif, opioid is 1 or NULL")
def test_a_cohort_of_a_clif_site_has_its_ids_and_takes_every_kind_of_column(clif):
    columns = {
        "lactate": measured("lactate", "highest", (0, 24)),
        "opioid": exposed("opioid", (0, 24)),
        "fibrillation": diagnosed(icd9="427.31", icd10="I48"),
    }
    septic = cohort({"Sepsis-3": "sepsis3 = 1"}, columns=columns, source="clif", database=clif)
    stays = read("clif.icustay_detail", clif).merge(read("clif.sepsis3", clif)["stay_id"])

    assert list(septic.stays["source_admission_id"]) == list(stays["hospitalization_id"])
    assert list(septic.attrition["patients"]) == [100, stays["patient_id"].nunique()]
    assert all(septic.stays[name].max() >= 1 for name in columns)
    assert set(septic.grid(hours=(0, 0))["stay_id"]) == set(stays["stay_id"])
