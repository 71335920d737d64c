"""The macros that join variables, drugs and diagnoses to a study's windows, on made-up rows."""

import duckdb
import pytest

from icu_concepts.library.macros import Macros
from icu_concepts.library.rebuilding import seed_query

STAY = {
    "admission_hour": -10,
    "icu_exit_hour": 100,
    "discharge_hour": 200,
    "doses_charted": 0,
    "hospital_charts_medications": 1,
    "hospital_charts_infusions": 1,
    "hospital_charts_blood": 1,
}
TABLES = {
    "windows": "start_hour double, end_hour double",
    "study_stays": ", ".join(f"{name} double" for name in STAY),
    "study_measurements": "variable text, hour double, recorded_hour double, value double, origin text",
    "study_drugs": "drug text, evidence text, start_hour double, end_hour double, dose double, doses_per_day double, "
    "equivalent_dose double, route text",
    "study_diagnoses": "icd_version int, icd_code text, rank int, hour double",
}


@pytest.fixture(scope="module")
def ask():
    """ask(macro, table, rows) gives the macro's values for one stay, with these rows and one window."""
    connection, macros = duckdb.connect(), Macros(ref=str)
    connection.execute(f"create table drugs as {seed_query('drugs')}")

    def ask(macro, table, rows, window=(0, 24), stay=None, source="eicu", **arguments):
        given = {table: rows, "windows": [window], "study_stays": [tuple((STAY | (stay or {})).values())]}
        for name, found in given.items():
            connection.execute(f"create or replace table {name} (source text, stay_id int, {TABLES[name]})")
            width = 2 + len(TABLES[name].split(","))
            for row in found:
                cells = [source, 1, *row, *[None] * width][:width]
                connection.execute(f"insert into {name} values ({', '.join('?' * width)})", cells)
        [row] = connection.sql(macros.call(macro, windows="windows", **arguments)).fetchall()
        return row[2:]

    return ask


LACTATES = [
    ("lactate", -0.01, 0, 9, "lab"),
    ("lactate", 0, 1, 3, "lab"),
    ("lactate", 5, 6, 20, "lab"),
    ("lactate", 5, 30, 2, "lab"),
    ("lactate", 9, 9, 6, "chart"),
    ("lactate", 23.99, 24, 5, "lab"),
    ("lactate", 24, 24, 9, "lab"),
    ("sodium", 1, 1, 140, "lab"),
]


@pytest.mark.parametrize(
    ("arguments", "first_last_lowest_highest_mean"),
    [
        ({}, (3, 5, 2, 6, 4)),
        ({"known_by_end": True}, (3, 5, 3, 20, 8.5)),
        ({"origins": "chart"}, (6, 6, 6, 6, 6)),
        ({"window": (30, 40)}, (None,) * 5),
        ({"window": (None, None)}, (None,) * 5),
    ],
)
def test_a_variable_is_summarised_by_its_last_revisions(ask, arguments, first_last_lowest_highest_mean):
    found = ask("summarise_variable", "study_measurements", LACTATES, variable="lactate", **arguments)

    assert found[:5] == first_last_lowest_highest_mean


def test_urine_that_was_entered_later_is_more_urine(ask):
    rows = [("urine", 1, 1, 100), ("urine", 1, 2, 50), ("urine", 2, 2, 20)]

    assert ask("summarise_variable", "study_measurements", rows, variable="urine") == (150, 20, 20, 150, 85, 170)


GIVEN, ORDER = ("hydrocortisone", "administration", 2, 2, 50, None, 50, "iv"), ("prednisone", "order")


@pytest.mark.parametrize(
    ("rows", "arguments", "exposed_hour_dose"),
    [
        ([GIVEN, GIVEN], {}, (1, 2, 100)),
        ([GIVEN], {"window": (2, 3)}, (1, 2, 50)),
        ([GIVEN], {"window": (0, 2)}, (0, None, 0)),
        ([GIVEN], {"window": (None, None)}, (None, None, None)),
        ([GIVEN], {"window": (5, 1)}, (None, None, None)),
        ([GIVEN], {"routes": "enteral"}, (0, None, 0)),
        ([GIVEN], {"drugs": "statin"}, (0, None, None)),
        ([GIVEN, ("hydrocortisone", "administration", 3, 3)], {}, (1, 2, None)),
        ([(*ORDER, -12, 12, 10, 2, 40)], {}, (1, 0, 40)),
        ([(*ORDER, -12, 12, 10, 2, 40)], {"drugs": "prednisone"}, (1, 0, 10)),
        ([(*ORDER, -12, 12, 10, 2, 40)], {"begun": True}, (0, None, 0)),
        ([(*ORDER, -12, 0, 10, 2, 40)], {}, (0, None, 0)),
        ([(*ORDER, 1, 1, 10, None, 40)], {}, (1, 1, 40)),
        ([(*ORDER, 1, None, 10, 2, 40)], {}, (1, 1, None)),
        ([(*ORDER, 1, 13, 10, 2, 40), GIVEN], {}, (1, 1, 50)),
        ([("propofol", "infusion", 20, 30, 1000)], {"drugs": "propofol"}, (1, 20, 400)),
        ([("propofol", "infusion", 20, 30, 1000)], {"drugs": "propofol", "begun": True}, (1, 20, 1000)),
        ([("propofol", "infusion", 20, 30, 1000)], {"drugs": "sedative"}, (1, 20, None)),
        ([("midazolam", "administration", 1, 1, 2)], {"drugs": "benzodiazepine"}, (1, 1, None)),
        ([("enoxaparin", "administration", 1, 1, 40)], {"drugs": "heparin"}, (0, None, 0)),
        (
            [GIVEN, ("morphine", "administration", 1, 1, 2, None, 6)],
            {"drugs": ["opioid", "hydrocortisone"]},
            (1, 1, None),
        ),
        ([GIVEN], {"stay": {"hospital_charts_medications": 0}}, (1, 2, 50)),
    ],
)
def test_exposure(ask, rows, arguments, exposed_hour_dose):
    assert ask("drug_exposure", "study_drugs", rows, **{"drugs": "corticosteroid"} | arguments) == exposed_hour_dose


@pytest.mark.parametrize(
    ("drugs", "arguments", "exposed"),
    [
        ("statin", {"stay": {"hospital_charts_infusions": 0}}, 0),
        ("statin", {"stay": {"hospital_charts_medications": 0}}, None),
        ("statin", {"window": (150, 174)}, 0),
        ("statin", {"window": (200, 224)}, None),
        ("statin", {"window": (-50, -10)}, None),
        ("statin", {"evidence": "administration"}, None),
        ("statin", {"evidence": "administration", "stay": {"doses_charted": 1}}, 0),
        ("statin", {"evidence": "order"}, 0),
        ("statin", {"evidence": "order", "stay": {"doses_charted": 1}}, None),
        ("propofol", {"evidence": "infusion", "source": "mimic-iv"}, 0),
        ("propofol", {"evidence": "infusion", "stay": {"hospital_charts_infusions": 0}}, None),
        ("propofol", {"evidence": "infusion", "window": (150, 174)}, None),
        ("propofol", {"evidence": ["administration", "infusion"]}, 0),
        ("propofol", {"evidence": "administration"}, None),
        ("propofol", {"stay": {"hospital_charts_medications": 0}}, 0),
        ("propofol", {"stay": {"hospital_charts_infusions": 0}}, None),
        ("opioid", {"window": (150, 174)}, 0),
        ("opioid", {"stay": {"hospital_charts_infusions": 0}}, None),
        ("opioid", {"evidence": ["administration", "infusion"]}, None),
        ("hydrocortisone", {"evidence": "infusion", "source": "mimic-iv"}, None),
        ("red_cells", {"stay": {"hospital_charts_medications": 0}}, 0),
        ("red_cells", {"stay": {"hospital_charts_blood": 0}}, None),
        ("red_cells", {"evidence": "order"}, None),
        ("red_cells", {"window": (150, 174)}, None),
        ("albumin", {"evidence": "administration"}, 0),
    ],
)
def test_no_row_is_no_exposure_only_where_there_could_have_been_one(ask, drugs, arguments, exposed):
    assert ask("drug_exposure", "study_drugs", [], drugs=drugs, **arguments)[:2] == (exposed, None)


@pytest.mark.parametrize(
    ("drugs", "given_later", "exposed"),
    [
        ("corticosteroid", "prednisone", 0),
        ("corticosteroid", "propofol", None),
        ("esmolol", "esmolol", 0),
        ("beta_blocker", "esmolol", None),
    ],
)
def test_clif_rules_out_only_drugs_that_have_a_category_and_that_the_site_exports(ask, drugs, given_later, exposed):
    rows = [(given_later, "administration", 50, 50)]

    assert ask("drug_exposure", "study_drugs", rows, drugs=drugs, source="clif")[0] == exposed


@pytest.mark.parametrize(
    ("rows", "arguments", "diagnosed"),
    [
        ([(10, "I480", 2)], {}, 1),
        ([(10, "I10", 1), (9, "42731", 2)], {}, 1),
        ([(10, "I10", 1)], {}, 0),
        ([], {}, None),
        ([(None, None, 1)], {}, None),
        ([(9, "4019", 1)], {"icd9": None}, None),
        ([(9, "E8490", 1), (10, "I10", 2)], {"icd10": "E84"}, 0),
        ([(10, "I10", 1), (10, "I480", 2)], {"max_rank": 1}, 0),
        ([(10, "I480", 1, 23)], {"timed": True}, 1),
        ([(10, "I480", 1, 24)], {"timed": True}, 0),
        ([(10, "I480", 1, None)], {"timed": True}, None),
        ([(10, "I10", 1, 1)], {"timed": True, "window": (None, None)}, None),
        ([(10, "I10", 1)], {"icd10": "I') or true --"}, 0),
    ],
)
def test_a_diagnosis(ask, rows, arguments, diagnosed):
    assert ask("diagnosis_flag", "study_diagnoses", rows, **{"icd9": "42731", "icd10": "I48"} | arguments) == (
        diagnosed,
    )
