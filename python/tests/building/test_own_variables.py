"""`--variables FILE`: how the file is read and checked, and what the database keeps of it."""

import pytest

import icu_concepts
from icu_concepts import IcuConceptsError, UsageError
from icu_concepts.building.own_variables import read_own_variables
from icu_concepts.database.hashes import AS_BUILT, Hashes
from icu_concepts.database.opening import reading
from icu_concepts.database.record import read_record
from icu_concepts.library import catalogue
from icu_concepts.paths import PROJECT_ROOT
from support.clif_patients import ClifStay
from support.patients import Cohort
from support.running import query, run_dbt, succeeded
from support.source_rows import SourceRebuilder

HEADER = "variable,unit,low,high,database,table,item,factor,condition"
ROW = "vancomycin,µg/mL,0,200,mimic-iv,labevents,51009,,"
READ = {
    **{"variable": "vancomycin", "unit": "µg/mL", "low": 0, "high": 200, "database": "mimic-iv"},
    **{"table": "labevents", "item": "51009", "offset": 0, "factor": 1, "priority": 1},
}


@pytest.fixture
def saved(tmp_path):
    def saved(*lines, encoding="utf-8"):
        (tmp_path / "mine.csv").write_bytes("\n".join(lines).encode(encoding))
        return tmp_path / "mine.csv"

    return saved


@pytest.mark.parametrize(
    "lines",
    [
        [HEADER, ROW],
        [HEADER + ",remarks", ROW + ",to check"],
        [HEADER.replace(",", ";"), ROW.replace(",", ";"), ";;;;;;;;"],
        [HEADER.replace(",", "\t") + "\r", ROW.replace(",", "\t") + "\r", ""],
        ["\ufeffMy variables, 2nd try", "", HEADER.upper(), "", ROW],
        [HEADER.replace(",", ", "), "Vancomycin, µg/mL, 0.0, 2e2, MIMIC-IV, LabEvents, 51009.0, 1, "],
    ],
)
def test_a_file_as_people_save_it(saved, lines):
    assert read_own_variables(saved(*lines)) == [READ]


def test_a_copy_of_the_seed_gives_only_what_was_added(saved):
    seed = catalogue.seed_paths()["variables"].read_text(encoding="utf-8").splitlines()

    assert read_own_variables(saved(*seed, "vancomycin,µg/mL,0,200,,,mimic-iv,labevents,51009" + "," * 9)) == [READ]


def test_a_further_item_takes_its_variable_s_unit_and_limits(saved):
    [row] = read_own_variables(saved("variable,database,table,item", "sodium,mimic-iv,labevents,50824"))

    assert (row["unit"], row["low"], row["high"]) == ("mEq/L", 90, 200)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (ROW, "vancomycin already reads"),
        ("a b,mg,0,1,eicu,lab,x,,", "name starts with a letter"),
        ("a,mg,0,1,mimic,labevents,1,,", "must be one of mimic-iv, eicu, clif"),
        ("a,mg,0,1,eicu,labevents,1,,", "one of lab, nurseCharting"),
        ("a,mg,0,1,mimic-iv,labevents,Sodium,,", "its itemid"),
        ("a,mg,0,1,eicu,nurseCharting,CVP,,", "label and name"),
        ("a,mg,0,1,eicu,vitalPeriodic,st1,,", "one of the columns"),
        ("a,mg,0,1,eicu,lab,,,", "item is empty"),
        ("a,,0,1,eicu,lab,x,,", "needs its unit"),
        ("a,mg,2,1,eicu,lab,x,,", "low is above high"),
        ('a,mg,"0,5",1,eicu,lab,x,,', "low is not a number"),
        ("a,mg,0,nan,eicu,lab,x,,", "high is not a number"),
        ("a,mg,0,1,eicu,lab,x,0,", "factor is 0"),
        ("a,mg,0,1,eicu,lab,x,,specimen:ART.", "starts with unit:"),
        ("a,mg,0,1,clif,respiratory_support,device_category,,", "one of the columns"),
        ("a,mg,0,1,clif,labs,Creatinine,,unit:umol/L", "already converted"),
        ("glucose,,,,clif,labs,Glucose,2,", "glucose already reads"),
        ("sodium,mmol/L,,,eicu,lab,x,,", "sodium has mEq/L as its unit"),
        ("sodium,,,,eicu,lab,sodium,2,", "sodium already reads"),
        ("a,mg,0,1,eicu,lab,x,y,,", "10 cells"),
    ],
)
def test_a_bad_row_is_refused_with_its_line_and_cause(saved, row, cause):
    with pytest.raises(UsageError, match=f"mine.csv, line 5: .*{cause}"):
        read_own_variables(saved("A title", HEADER, ROW, "", row))


@pytest.mark.parametrize(
    ("lines", "encoding", "cause"),
    [
        ([HEADER, ROW], "cp1252", "not text in UTF-8"),
        ([ROW], "utf-8", "no header with variable"),
        ([], "utf-8", "no header"),
        ([HEADER.replace("factor", "times"), ROW.replace("9,", "9,2")], "utf-8", "times is no column"),
        ([HEADER.replace("condition", "conditon"), ROW + "specimen:ART."], "utf-8", "conditon is no column"),
        ([HEADER.replace("factor", "low"), ROW], "utf-8", "low is there twice"),
        ([HEADER, 'a,"mg,0,1,eicu,lab,x,,'], "utf-8", "stray quote"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_built(saved, tmp_path, lines, encoding, cause):
    with pytest.raises(UsageError, match=cause):
        icu_concepts.build(database=tmp_path / "new.duckdb", variables=saved(*lines, encoding=encoding))
    assert not (tmp_path / "new.duckdb").exists()


def test_own_rows_are_read_from_every_table_and_their_text_stays_text(saved):
    odd = "it's {{ 1 }} */ \\ -- %s"
    rows = read_own_variables(
        saved(
            HEADER,
            f"a,{odd},0,50,mimic-iv,labevents,7,2,",
            "a,,,,mimic-iv,chartevents,8,,",
            f"a,,,,eicu,lab,{odd},,unit:MG",
            "a,,,,eicu,nurseCharting,Mood|Value,,",
            "a,,,,eicu,respiratoryCharting,Sighs,,",
            "a,,,,eicu,vitalPeriodic,ICP,,",
        )
    )
    cohort = Cohort()
    stay, eicu_stay = cohort.stay(), cohort.eicu_stay()
    stay.lab(7, 0.5, at=1)
    stay.lab(7, 26, at=1)
    stay.chart(8, 2, at=2)
    eicu_stay.lab(odd, 3, at=3)
    eicu_stay.amend("lab", labmeasurenameinterface="mg")
    eicu_stay.lab(odd, 9, at=9)
    eicu_stay.chart("Mood", 4, at=4, name="Value", category="Any")
    eicu_stay.add("respiratorycharting", respchartoffset=300, respchartvaluelabel="Sighs", respchartvalue="5")
    eicu_stay.add("vitalperiodic", observationoffset=360, icp=6)
    tables = SourceRebuilder(cohort.rows).under("corrected", own_variables=rows)

    found = tables.query(
        "select hour, value, unit from {{ ref('study_measurements') }} where variable = 'a' order by 1"
    )
    assert found == [(hour, hour, odd) for hour in range(1, 7)]
    assert tables.query("select source, reason, rejected_rows from {{ ref('rejected_readings') }} order by 1") == [
        ("eicu", "no believable number in a known unit, scale or specimen", 1),
        ("mimic-iv", "above the limit", 1),
    ]


def test_own_rows_are_read_from_clif_s_tables_however_a_category_is_spelled(saved):
    rows = read_own_variables(
        saved(
            HEADER,
            "a,mg,0,50,clif,labs,Urine Sodium,0.5,unit:µmol / L",
            "a,,,,CLIF,vitals,CVP.,,",
            "a,,,,clif,patient_assessments,Braden-Total,,",
            "a,,,,clif,respiratory_support,PEEP_obs,,",
            "a,,,,clif,labs,creatinine,,",
        )
    )
    cohort = Cohort()
    stay = ClifStay(cohort)
    stay.lab("urine_sodium", 2, at=1, reference_unit="umol/L", lab_specimen_category="urine")
    stay.lab("urine_sodium", 9, at=9, reference_unit="mg/dL")
    stay.vital("cvp", 2, at=2)
    stay.assess("braden_total", 3, at=3)
    stay.support("IMV", at=4, peep_obs=4)
    stay.lab("creatinine", 442, at=5, reference_unit="umol/L")
    tables = SourceRebuilder(cohort.rows).under("corrected", own_variables=rows)

    found = stay.values("study_measurements", "hour, value", "variable = 'a'").answer(tables)
    assert found == [(hour, hour) for hour in range(1, 6)]


@pytest.mark.slow
def test_a_database_keeps_its_own_variables_until_it_is_given_others(saved, tmp_path):
    database, sample = tmp_path / "icu.duckdb", PROJECT_ROOT / "sample"
    own = "select distinct variable from study.measurements where variable like 'my%'"
    staged = "select model, built_at from meta.built where model in ('stg_chartevents', 'stg_labevents') order by 1"

    def build(**more):
        usual = {"mimic_iv": sample / "mimic-iv", "eicu": sample / "eicu", "select": "study.measurements"}
        return icu_concepts.build(database=database, progress=False, **usual | more)

    build(select="tag:study")
    chart, lab = query(database, staged)
    added = build(variables=saved(HEADER, "my_a,g/dL,0,9,mimic-iv,labevents,50930,,", "my_b,x,0,1,eicu,lab,None,,"))
    assert query(database, own) == [("my_a",)]
    assert "lab has no row of your item 'None'" in added.notices[-2] and "my_b has no reading" in added.notices[-1]
    assert query(database, staged)[0] == chart and query(database, staged)[1] != lab

    assert "my_a" in icu_concepts.sql("study.measurements", database=database)
    with reading(database) as connection:
        assert Hashes(read_record(connection, database)).of_sql(catalogue.find("bg"))["state"] == AS_BUILT

    assert "study.measurements" in build().unchanged
    build(full_refresh=True)
    assert query(database, own) == [("my_a",)]
    folders = {"MIMIC_IV_DIR": str(sample / "mimic-iv"), "EICU_DIR": str(sample / "eicu")}
    succeeded(run_dbt(database, "run", "--select", "study_readings study_measurements", "--full-refresh", **folders))
    assert query(database, own) == [("my_a",)]

    with pytest.raises(IcuConceptsError, match="Your variables of eICU have changed"):
        build(eicu=None, variables=saved(HEADER))
    build(variables=saved(HEADER))
    assert query(database, own) == []
