"""What the bedside concepts give `study.stays`, and what they reject."""

import pytest

from support.cases import example
from support.patients import Cohort
from support.source_rows import SourceRebuilder

OTHER = "Other Vital Signs and Infusions"


@pytest.fixture(scope="module")
def built():
    cohort = Cohort()
    stays = {"ill": cohort.stay(length=100), "uncharted": cohort.stay(), "eicu": cohort.eicu_stay()}
    ill, eicu = stays["ill"], stays["eicu"]
    ill.ventilated(0, 10)
    for start, end in ((0, 10), (40, 50), (90, 100)):
        ill.procedure(225792, start, end)
    for at, volume in ((1, 400), (7, 500), (20, 900)):
        ill.gas(at, po2=75, fio2=50)
        for item, value in {224685: volume, 220339: 5, 224696: 20, 226730: 152.4}.items():
            ill.chart(item, value, at)
    ill.chart(228332, "Positive", 30)
    for item, value in {228096: 7, 228332: "maybe", 224696: 81, 224695: "high", 227579: 41, 220339: 450}.items():
        ill.chart(item, value, 60)
    ill.chart(228332, "UTA", 61)
    eicu.amend("patient", admissionheight=1.75)
    eicu.chart("RASS", "asleep", 1, "Value", OTHER)
    eicu.respiratory({"Plateau Pressure": "--", "Exhaled Vt": 2001, "LPM O2": 101}, 1)
    predictions = {"predictedhospitalmortality": "0.25", "predictedicumortality": "7", "predictediculos": "?"}
    eicu.add("apachepatientresult", apacheversion="IVa", apachescore=60, predventdays="-1", **predictions)
    return stays, SourceRebuilder(cohort.rows).under("corrected")


@pytest.mark.parametrize(
    ("who", "columns", "expected"),
    [
        ("ill", "delirium, delirium_free_days, extubation_hour, reintubated_48h", (1, 13, 10, 1)),
        ("ill", "ards_oxygenation_berlin, ards_confirmed_hour_global, ards_severity_berlin", (1, 7, "moderate")),
        ("ill", "tidal_volume_per_kg, driving_pressure, mechanical_power", (9, 15, None)),
        ("uncharted", "delirium, delirium_free_days, reintubated_48h, ards_oxygenation_global, news2", (None,) * 5),
        ("uncharted", "septic_shock, adult_sepsis_event, apache_iv", (0, 0, None)),
        ("eicu", "septic_shock, adult_sepsis_event, apache_iv, apache_iv_mortality", (None, None, 60, 0.25)),
    ],
)
def test_a_stay_s_columns_are_its_concepts_and_unknown_is_null(built, who, columns, expected):
    stays, tables = built

    assert stays[who].value("study_stays", columns).answer(tables) == expected


def test_impossible_and_unreadable_values_are_counted_once(built):
    _, tables = built
    counted = "select label, reason, rejected_rows from {} order by all"

    assert tables.query(counted.format(tables["rejected_measurements"])) == [
        ("BiPap EPAP", "outside the valid range", 1),
        ("Delirium assessment", "unreadable", 1),
        ("PEEP set", "outside the valid range", 1),
        ("Peak Insp. Pressure", "unreadable", 1),
        ("Plateau Pressure", "outside the valid range", 1),
        ("Richmond-RAS Scale", "outside the valid range", 1),
    ]
    assert tables.query(counted.format(tables["eicu_rejected_measurements"])) == [
        ("Exhaled Vt", "outside the valid range", 1),
        ("LPM O2", "implausible", 1),
        ("Plateau Pressure", "unreadable", 1),
        ("RASS: Value", "unreadable", 1),
        ("admissionheight", "outside the valid range", 1),
        ("predictediculos", "unreadable", 1),
        ("predictedicumortality", "outside the valid range", 1),
    ]


@example((None, None), removed=-1)
@example((1, 0), removed=1)
def test_an_extubation_before_entry_is_not_the_stay_s(eicu_stay, removed):
    for at, airway in ((-5, "Intubated/oral ETT"), (removed, "Not intubated/normal airway")):
        eicu_stay.add("careplangeneral", cplgroup="Airway", cplitemvalue=airway, cplitemoffset=eicu_stay.time(at))
    return eicu_stay.value("eicu_bedside_facts", "extubation_hour, reintubated_48h")
