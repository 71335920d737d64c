"""`find`, on the built sample, and on made-up source tables put behind its views."""

import json

import pandas as pd
import pytest
from typer.testing import CliRunner

from icu_concepts import IcuConceptsError, UsageError, find
from icu_concepts.building.own_variables import read_own_variables
from icu_concepts.cli import app
from icu_concepts.finding import search_for
from support.ingesting import sample_typed
from support.running import change, query

LABORATORY = """
    create or replace view mimiciv_hosp.d_labitems as from (values
        (1, 'Sodium', 'Urine', 'Chemistry'), (2, 'Zinc 5% _ o''k', 'Blood', 'Chemistry'),
        (3, 'Zinc colour', 'Urine', null), (4, 'Zinc, never measured', 'Blood', null), (5, 'Sodium', 'Blood', null)
    ) t(itemid, label, fluid, category);
    create or replace view mimiciv_hosp.admissions as from (values
        (1, 10, timestamp '2150-01-01', timestamp '2150-01-09'), (2, 20, timestamp '2150-01-01', timestamp '2150-01-09')
    ) t(subject_id, hadm_id, admittime, dischtime);
    create or replace view mimiciv_icu.icustays as
        from (values (1, 10, 100), (1, 10, 101), (2, 20, 200)) t(subject_id, hadm_id, stay_id);
    create or replace view mimiciv_hosp.labevents as from (values
        (1, 1, timestamp '2150-01-02', 40, 'mEq/L'), (1, 1, '2150-01-03', 41, 'mEq/L'),
        (1, 2, '2150-01-09', 1, 'ug/dL'), (2, 2, '2150-01-10', 1, 'ug/dL'), (2, 3, '2150-01-02', null, null),
        (2, 1, '2150-01-03', 9, 'mmol/L'), (2, 5, '2150-01-02', 140, 'mEq/L')
    ) t(subject_id, itemid, charttime, valuenum, valueuom);
"""


@pytest.fixture
def laboratory(sample_copy):
    change(sample_copy, LABORATORY)
    return sample_copy


def found(words, database, kind, source="mimic-iv", scan=False):
    matches, _ = search_for(words, database, scan)
    return [match for match in matches if (match.kind, match.source) == (kind, source)]


def scanned(words, database, scan=True):
    said = []
    search_for(words, database, scan, said.append)
    return [line.removeprefix("Scanning ") for line in said]


def count(database, rows):
    [(stays,)] = query(database, f"select count(distinct stay_id) from {rows}")
    assert stays > 0
    return stays


def test_a_variable_and_the_item_that_it_reads(sample_database):
    matches, notes = search_for("RATE heart", sample_database, scan=True)
    by_name = {(match.source, match.name): match for match in matches}

    variable, item = by_name["mimic-iv", "heart_rate"], by_name["mimic-iv", "Heart Rate"]
    readings = "study.measurements where source = 'mimic-iv' and variable = 'heart_rate'"
    assert (variable.item, variable.unit) == ("chartevents 220045", "/min")
    assert variable.stays == count(sample_database, readings)
    assert (item.table, item.item, item.read_by, item.variable_row) == ("chartevents", "220045", "heart_rate", None)
    assert item.stays == count(sample_database, f"{sample_typed('chartevents')} where itemid = 220045")
    assert by_name["eicu", "Heart Rate|Heart Rate"].read_by == "heart_rate"
    assert notes == []


def test_a_concept_is_found_by_its_column(sample_database):
    concepts = {match.name: match for match in found("troponin", sample_database, "concept")}
    [first_day] = [match for match in found("bands_min", sample_database, "concept") if match.name == "first_day_lab"]

    assert (concepts["cardiac_marker"].item, concepts["cardiac_marker"].stays) == ("troponin_t", None)
    assert first_day.stays == count(sample_database, "mimiciv_derived.first_day_lab where bands_min is not null") < 50


@pytest.mark.parametrize("word", ["propofol", "DIPRIV", "222168", "diprivan 1%"])
def test_a_drug_is_found_by_a_brand_or_an_item(word, sample_copy):
    change(sample_copy, "delete from study.drugs where drug = 'propofol'")
    rows = "values ('mimic-iv', 1, 'propofol'), ('mimic-iv', 1, 'propofol'), ('mimic-iv', 2, 'propofol')"
    change(sample_copy, f"insert into study.drugs (source, stay_id, drug) {rows}")

    assert [(match.name, match.unit, match.stays) for match in found(word, sample_copy, "drug")] == [
        ("propofol", "mg", 2)
    ]
    assert [match.stays for match in found(word, sample_copy, "drug", "eicu")] == [0]


def test_a_diagnosis_is_found_by_its_title_or_its_code(sample_copy):
    change(
        sample_copy,
        """
        insert into staging.stg_d_icd_diagnoses by name
            from (values ('E9991', 9, 'Quux fever'), ('Q991', 10, 'Quux rash')) t(icd_code, icd_version, long_title);
        insert into study.diagnoses (source, stay_id, icd_version, icd_code, description) values
            ('mimic-iv', 1, 9, 'E9991', 'Quux fever'), ('mimic-iv', 2, 9, 'E9991', 'Quux fever'),
            ('mimic-iv', 3, 10, 'E9991', null), ('eicu', 1, null, null, 'skin|quux')
        """,
    )

    def codes(word, source="mimic-iv"):
        return [(match.about, match.item, match.stays) for match in found(word, sample_copy, "diagnosis", source)]

    assert codes("quux") == [("ICD-9", "E9991", 2), ("ICD-10", "Q991", 0)]
    assert codes("e999.1") == [("ICD-9", "E9991", 2)]
    assert codes("E99.91") == [("ICD-10", "E9991", 1)]
    assert codes("quux", "eicu") == [(None, None, 1)]


def test_a_result_counts_for_each_stay_of_its_admission_and_only_numbers_can_become_a_variable(laboratory):
    items = found("zinc", laboratory, "item", scan=True)

    assert [(match.item, match.stays, match.variable_row) for match in items] == [
        ("2", 2, "zinc_5_o_k,ug/dL,,,mimic-iv,labevents,2"),
        ("3", 1, None),
        ("4", 0, None),
    ]


@pytest.mark.parametrize(("word", "items"), [("5%", ["2"]), ("_", ["2"]), ("O'K", ["2"]), ("z%c", []), ("z.nc", [])])
def test_a_word_is_text(word, items, laboratory):
    assert [match.item for match in found(["zinc", word], laboratory, "item")] == items
    assert search_for(f"{word}') or true --", laboratory, scan=False) == ([], [])


def test_the_row_that_is_printed_can_be_built_with_and_joins_no_variable_of_ours(laboratory, tmp_path):
    done = CliRunner().invoke(app, ["find", "sodium", "urine", "--database", str(laboratory)])
    assert done.exit_code == 0, done.exception
    assert "mEq/L, mmol/L" in done.stdout
    (tmp_path / "own.csv").write_text(done.stdout.split("\n\n")[-1].replace(",,,", ",1,300,"))

    [row] = read_own_variables(tmp_path / "own.csv")

    assert (row["variable"], row["unit"], row["table"], row["item"]) == ("sodium_urine", "mEq/L", "labevents", "1")
    [in_blood] = [match for match in found("sodium", laboratory, "item") if match.item == "5"]
    assert in_blood.variable_row.startswith("sodium_2,")


def test_one_s_own_variable_reads_its_item(laboratory):
    own = "('zinc', 'ug/dL', 'mimic-iv', 'labevents', '2')"
    change(laboratory, f"insert into study.variables (variable, unit, source, source_table, item) values {own}")

    assert [(match.read_by, match.variable_row) for match in found("zinc 5%", laboratory, "item")] == [("zinc", None)]
    assert [match.item for match in found("zinc", laboratory, "variable")] == ["labevents 2"]


def test_a_table_is_scanned_once_and_only_if_it_may_match(laboratory):
    eicu = ["lab", "nurseCharting", "respiratoryCharting", "medication", "infusionDrug"]

    assert scanned("zinc", laboratory) == ["labevents", *eicu]
    assert scanned("zinc", laboratory, scan=False) == []
    change(laboratory, "delete from meta.built where dataset = 'eicu'")
    assert scanned("quux", laboratory) == []


def test_without_the_source_it_says_what_it_could_not_do(sample_copy, tmp_path):
    for view in ("mimiciv_icu.d_items", "eicu_crd.lab"):
        gone = tmp_path / "gone.parquet"
        change(sample_copy, f"copy {view} to '{gone}'; create or replace view {view} as from '{gone}'")
    gone.unlink()
    change(sample_copy, "drop view mimiciv_hosp.d_labitems; drop table study.measurements")

    with pytest.warns(UserWarning, match="not") as warned:
        frame = find("heart rate", sample_copy).set_index(["source", "name"])

    assert [str(each.message).split(":")[0] for each in warned] == [
        "study.measurements is not built, so its stays were not counted.",
        "MIMIC-IV's d_labitems was not searched",
        "MIMIC-IV's ICU items were not counted",
        "The items of lab were not searched",
    ]
    assert frame.loc[("mimic-iv", "Heart Rate"), ["item", "read_by"]].tolist() == ["220045", "heart_rate"]
    assert frame.stays["mimic-iv", "Heart Rate"] is frame.stays["mimic-iv", "heart_rate"] is pd.NA
    assert frame.stays["eicu", "Heart Rate|Heart Rate"] > 0


def test_without_a_built_file_there_are_no_counts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ICU_CONCEPTS_DATABASE", raising=False)

    done = CliRunner().invoke(app, ["find", "ferritin", "--json"])

    printed = json.loads(done.stdout)
    variables = [match for match in printed["matches"] if match["kind"] == "variable"]
    assert {match["source"]: (match["item"], match["stays"]) for match in variables} == {
        "mimic-iv": ("labevents 50924", None),
        "eicu": ("lab Ferritin", None),
        "clif": ("labs ferritin", None),
    }
    assert printed["notes"][0].startswith("Nothing is built") and "Nothing is built" in done.stderr
    assert "Nothing matches" in CliRunner().invoke(app, ["find", "quux"]).stdout
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_was_named_must_exist_and_a_word_must_be_given(sample_database, tmp_path):
    with pytest.raises(IcuConceptsError, match="There is no database"):
        find("ferritin", tmp_path / "typo.duckdb")
    with pytest.raises(UsageError, match="Give a word"):
        find("  ", sample_database)


def test_no_match_is_an_empty_frame_of_the_same_types(sample_database):
    empty, filled = (find(word, sample_database, scan=False) for word in ("quux", "ph"))

    assert empty.empty and empty.dtypes.equals(filled.dtypes) and filled.stays.dtype == "Int64"
    assert filled.query("kind == 'variable'").name.iloc[0] in ("ph", "ph_venous")


def test_a_column_of_a_source_table_is_found(sample_database):
    [match] = found("admission location", sample_database, "column")

    assert (match.table, match.name) == ("mimiciv_hosp.admissions", "admission_location")


def test_a_category_of_clif_counts_the_stays_of_its_hospitalizations_and_can_be_added(sample_copy, tmp_path):
    [(admission, stays)] = query(
        sample_copy, "select hadm_id, count(*) from helper.clif_stays group by 1 order by 2 desc, 1 limit 1"
    )
    change(
        sample_copy,
        f"""insert into staging.stg_clif_labs (hospitalization_id, lab_category, lab_value_numeric, reference_unit)
        values ('{admission}', 'zinc', 1, 'ug/dl'), ('{admission}', 'zinc', 2, 'ug/dl'),
            ('ward', 'zinc', 3, 'umol/l')""",
    )

    def of_clif(word, kind):
        return found(word, sample_copy, kind, "clif")

    [zinc], [platelets] = of_clif("zinc", "item"), of_clif("platelet_count", "item")
    assert (zinc.table, zinc.stays, zinc.unit, zinc.read_by) == ("labs", stays, "ug/dl, umol/l", None)
    assert zinc.variable_row == "zinc,ug/dl,,,clif,labs,zinc"
    assert (platelets.read_by, platelets.variable_row) == ("platelets", None)
    assert [(match.item, match.stays > 0) for match in of_clif("J44.1", "diagnosis")] == [("J441", True)]

    filled = zinc.variable_row.replace(",,,", ",0,9,")
    (tmp_path / "own.csv").write_text(f"variable,unit,low,high,database,table,item\n{filled}\n")
    assert [(row["database"], row["item"]) for row in read_own_variables(tmp_path / "own.csv")] == [("clif", "zinc")]
