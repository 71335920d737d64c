"""Under `mimic-code`, a patient admitted on the hour gets the same results from either database's source tables."""

import pytest

from support.patients import ENTRY, Cohort
from support.same_patient import Story, in_eicu, in_mimic_iv
from support.source_rows import SourceRebuilder

SEPTIC_SHOCK = Story(
    sex="M",
    age=60,
    weight=80,
    hours=54,
    labs={
        -2: {"creatinine": 0.9, "platelets": 180},
        1: {"pao2": 70, "fio2": 28},
        6: {"pao2": 90},
        10: {"creatinine": 1.3, "platelets": 120, "bilirubin": 1.5},
        22: {"creatinine": 1.9, "platelets": 80},
        30.5: {"pao2": 76},
        34: {"creatinine": 2.8, "platelets": 45, "bilirubin": 6.2},
        44: {"pao2": 105, "fio2": 30},
        46: {"creatinine": 4.1, "platelets": 18},
    },
    pressures={hour: 62 if hour < 6 else 75 for hour in range(54)},
    gcs={0: (4, 4, 6), 2: (3, 3, 5), 42: (3, 4, 6), 50: (4, 5, 6)},
    urine={hour: 80 if hour <= 8 else 20 if hour <= 24 else 5 for hour in range(1, 55)},
    ventilator_fio2={hour: 60 if hour < 27 else 80 for hour in range(3, 40, 4)},
    extubated=40,
    infusions=[
        ("Norepinephrine", 1.5, 5, 0.05),
        ("Norepinephrine", 5, 12.5, 0.2),
        ("Norepinephrine", 12.5, 20, 0.3),
        ("Norepinephrine", 20, 30, 0.1),
        ("Vasopressin", 8, 18, 2.4),
        ("Phenylephrine", 28.25, 33.25, 0.5),
    ],
)
# Charted off the hour. At her weight, dividing mcg/min in binary arithmetic lands just above the limits of SOFA.
HEART_FAILURE = Story(
    sex="F",
    age=75,
    weight=68.6,
    hours=40,
    labs={-3: {"creatinine": 1.4}, 7.7: {"creatinine": 1.6, "platelets": 149}, 25.2: {"creatinine": 2.2}},
    pressures={0.2: 69, 3.4: 70, 20.9: 58, 33.1: 81},
    gcs={0.3: (4, 5, 6), 26.5: (2, 2, 4)},
    urine={1.25: 90, 3.5: 110, 4: 30, 7.75: 100, 11.1: 60, 13: 0, 18.5: 70, 23.9: 45, 26: 10, 31.4: 15, 38: 0},
    later_weights={26: 72},
    infusions=[
        ("Dobutamine", 0.75, 22, 5),
        ("Dopamine", 2.2, 6.6, 5),
        ("Dopamine", 6.6, 9, 15),
        ("Norepinephrine", 11.5, 16.1, 0.1),
        ("Epinephrine", 21.4, 23.6, 0.04),
    ],
    continuous_dialysis=[32, 36],
)
CHRONIC_KIDNEY_DISEASE = Story(
    sex="M", age=50, weight=90, hours=12, labs={2: {"creatinine": 2.4}}, chronic_kidney_disease=True
)
INTUBATED = Story(sex="F", age=30, weight=60, hours=6, gcs={2: (3, None, 6)})

# The column that places each concept's rows in time, on MIMIC-IV and on eICU.
TIMES = {
    "sofa": ("endtime", "endoffset"),
    "urine_output_rate": ("charttime", "chartoffset"),
    "kdigo_stages": ("charttime", "chartoffset"),
    "first_day_sofa": None,
    "creatinine_baseline": None,
}
DOSE = "norepinephrine_equivalent_dose"
MIMIC_KEYS = {"subject_id", "hadm_id", "stay_id", "starttime", "endtime", "charttime"}
ORGANS = ("respiration", "coagulation", "liver", "cardiovascular", "cns", "renal")


@pytest.fixture(scope="module")
def database():
    """The tables, and each story's stay in each database."""
    cohort, charts = Cohort(), {"mimiciv": in_mimic_iv, "eicu": in_eicu}
    stories = [SEPTIC_SHOCK, HEART_FAILURE, CHRONIC_KIDNEY_DISEASE, INTUBATED]
    stays = {(schema, story): chart(story, cohort) for schema, chart in charts.items() for story in stories}
    # No peer has eICU's kidney stages, so there the criteria hold under every set.
    return SourceRebuilder(cohort.rows).under("mimic-code", {"aki_criteria": "held"}), stays


def rows_of(database, schema, concept, story):
    tables, stays = database
    key = "patientunitstayid" if schema == "eicu" else "hadm_id" if concept == "creatinine_baseline" else "stay_id"
    model = f"eicu_{concept}" if schema == "eicu" else concept
    rows = tables.query(f"from {tables[model]} where {key} = {stays[schema, story].ids[key]}")
    return [dict(zip(tables.columns(model), row, strict=True)) for row in rows]


def offset(time):
    return time if time is None or isinstance(time, int) else round((time - ENTRY).total_seconds() / 60)


def by_hour(database, schema, concept, stay):
    """A concept's rows by their hour from admission, or by None if they have no time."""
    rows = rows_of(database, schema, concept, stay)
    column = TIMES[concept] and TIMES[concept][schema == "eicu"]
    timed = {None if row.get(column) is None else offset(row[column]) / 60: row for row in rows}
    assert len(timed) == len(rows)
    return timed


def dose_by_minute(database, schema, stay):
    """eICU has a row for each reading and MIMIC-IV one for each rate, so only the dose in force can be compared."""
    start, end = ("startoffset", "endoffset") if schema == "eicu" else ("starttime", "endtime")
    rows = rows_of(database, schema, DOSE, stay)
    return sorted((minute, float(row[DOSE])) for row in rows for minute in range(offset(row[start]), offset(row[end])))


@pytest.mark.parametrize("concept", TIMES)
def test_every_column_agrees(database, concept):
    compared = 0
    for stay in (SEPTIC_SHOCK, HEART_FAILURE, CHRONIC_KIDNEY_DISEASE):
        mimic, eicu = (by_hour(database, schema, concept, stay) for schema in ("mimiciv", "eicu"))
        assert mimic.keys() == eicu.keys()
        for hour, row in mimic.items():
            columns = row.keys() - MIMIC_KEYS
            expected = pytest.approx({column: row[column] for column in columns})
            assert {column: eicu[hour][column] for column in columns} == expected, (stay.age, hour)
            compared += 1
    assert compared >= 3


@pytest.mark.parametrize("stay", [SEPTIC_SHOCK, HEART_FAILURE], ids=["septic shock", "heart failure"])
def test_the_dose_in_force_agrees(database, stay):
    assert dose_by_minute(database, "eicu", stay) == dose_by_minute(database, "mimiciv", stay) != []


def test_only_mimic_iv_can_tell_that_a_tube_prevents_speech(database):
    """eICU's verbal score is a bare 1, so the total is 10. MIMIC-IV names the tube, and then counts 15."""
    points = {schema: by_hour(database, schema, "first_day_sofa", INTUBATED)[None] for schema in ("mimiciv", "eicu")}
    assert (points["mimiciv"]["cns"], points["eicu"]["cns"]) == (0, 2)


@pytest.mark.parametrize("schema", ["mimiciv", "eicu"])
class TestValuesWorkedOutByHand:
    def test_hourly_sofa(self, database, schema):
        hours = by_hour(database, schema, "sofa", SEPTIC_SHOCK)
        assert sorted(hours) == list(range(55))
        for hour, points in {1: [2, 0, 0, 1, 1, 0], 24: [3, 2, 1, 4, 2, 1], 48: [4, 4, 3, 3, 1, 4]}.items():
            assert [hours[hour][f"{organ}_24hours"] for organ in ORGANS] == points
            assert hours[hour]["sofa_24hours"] == sum(points)

    def test_a_dose_on_a_limit_is_not_above_it(self, database, schema):
        hours = by_hour(database, schema, "sofa", HEART_FAILURE)
        # Dopamine at 5 and at 15, and norepinephrine at 0.1.
        assert [hours[hour]["cardiovascular"] for hour in (5, 8, 14)] == [2, 3, 3]

    def test_first_day_sofa(self, database, schema):
        row = by_hour(database, schema, "first_day_sofa", SEPTIC_SHOCK)[None]
        assert [row[column] for column in (*ORGANS, "sofa")] == [3, 2, 1, 4, 2, 1, 13]

    def test_dose(self, database, schema):
        doses = dict(dose_by_minute(database, schema, SEPTIC_SHOCK))
        # Vasopressin at 0.04 units/min adds 0.1, and phenylephrine a tenth of its rate.
        expected = {1: None, 2: 0.05, 6: 0.2, 9: 0.3, 13: 0.4, 19: 0.3, 29: 0.15, 31: 0.05, 34: None}
        assert {hour: doses.get(60 * hour) for hour in expected} == expected

    def test_urine_rates(self, database, schema):
        rows = by_hour(database, schema, "urine_output_rate", SEPTIC_SHOCK)
        rates = [rows[hour][f"uo_mlkghr_{window}hr"] for hour, window in ((14, 6), (14, 12), (24, 24))]
        assert [float(rate) for rate in rates] == [120 / 80 / 6, 600 / 80 / 12, 960 / 80 / 24]

    def test_baseline_creatinine(self, database, schema):
        stays = (SEPTIC_SHOCK, HEART_FAILURE, CHRONIC_KIDNEY_DISEASE)
        baselines = [by_hour(database, schema, "creatinine_baseline", stay)[None]["scr_baseline"] for stay in stays]
        # Measured; estimated as (75 / 186 / 75 ^ -0.203 / 0.742) ^ (-1 / 1.154); high for a chronic reason.
        assert baselines == pytest.approx([0.9, 0.7937, 2.4], abs=1e-4)

    def test_kidney_stages(self, database, schema):
        rows = by_hour(database, schema, "kdigo_stages", SEPTIC_SHOCK)
        assert [rows[hour]["aki_stage_creat"] for hour in (-2, 10, 22, 34)] == [0, 1, 2, 3]
        assert [rows[hour]["aki_stage_uo"] for hour in (12, 13, 16, 17, 29, 30)] == [0, 1, 1, 2, 2, 3]
        assert by_hour(database, schema, "kdigo_stages", HEART_FAILURE)[32]["aki_stage_crrt"] == 3
