"""`cohort` adds variables, drugs and diagnoses to the sample's stays, and gives their hours."""

from xml.etree import ElementTree

import pandas as pd
import pytest

import icu_concepts
from icu_concepts import UsageError, diagnosed, exposed, measured
from support.running import query

KEY = ["source", "stay_id"]


@pytest.fixture
def cohort(sample_database):
    return lambda criteria=None, **columns: icu_concepts.cohort(
        criteria or {}, columns=columns, database=sample_database
    )


def test_a_window_counts_from_an_event_and_is_null_without_it(cohort, sample_database):
    stays = cohort(peak=measured("heart_rate", "highest", (-1, 6), since="sepsis_hour", origin="chart")).stays
    by_hand = """
        select source, stay_id, max(value) from study.measurements join study.stays using (source, stay_id)
        where variable = 'heart_rate' and origin = 'chart' and hour >= sepsis_hour - 1 and hour < sepsis_hour + 6
        group by all order by all
    """

    assert list(stays.dropna(subset="peak")[[*KEY, "peak"]].itertuples(index=False)) == query(sample_database, by_hand)
    assert 0 < stays["peak"].count() <= stays["sepsis_hour"].count() < len(stays)


def test_added_columns_serve_later_ones_and_criteria(cohort):
    chosen = cohort(
        {"Treated": "steroid = 1", "Measured after it": "ratio > 0"},
        steroid=exposed("corticosteroid", (0, "icu_exit_hour")),
        glucose=measured("glucose", "last", (0, None), since="steroid_hour"),
        ratio="glucose / weight -- per kg",
    )

    assert len(chosen.stays) > 0 and chosen.stays["steroid_hour"].between(0, chosen.stays["icu_exit_hour"]).all()
    assert (chosen.stays["ratio"] == chosen.stays["glucose"] / chosen.stays["weight"]).all()
    assert chosen.attrition.loc["Treated", "stays_unknown"] > 0
    assert chosen.stays["steroid"].dtype == "Int64" and chosen.stays["steroid_dose"].dtype == "float64"


def test_an_exposure_that_nothing_could_rule_out_gives_a_warning(cohort):
    with pytest.warns(UserWarning, match="given is 1 or NULL, and never 0") as warned:
        stays = cohort(given=exposed("sedative", (0, 48), evidence=["administration", "infusion"])).stays

    assert sorted(str(warning.message).split(",")[0] for warning in warned) == ["On clif", "On eicu"]
    assert set(stays.query("source == 'eicu'")["given"].dropna()) == {1}


def test_codes_may_have_dots_and_any_case(cohort):
    stays = cohort(plain=diagnosed(icd9="4280", icd10="I50"), dotted=diagnosed(icd9=["428.0"], icd10=" i50.")).stays

    assert stays["plain"].equals(stays["dotted"]) and set(stays["plain"].dropna()) == {0, 1}


def test_the_grid_is_the_hourly_table_by_default(cohort, sample_database):
    chosen = cohort({"Septic": "sepsis3 = 1"})
    grid, hourly = chosen.grid(hours=(2, 24)), icu_concepts.read("study.hourly", sample_database)
    expected = hourly.merge(chosen.stays[KEY]).query("2 <= hour <= 24")[list(grid)].reset_index(drop=True)

    assert len([name for name in grid if not name.endswith("_age")]) == 3 + 48
    pd.testing.assert_frame_equal(grid, expected)


def test_the_grid_carries_any_other_variable_from_when_it_was_recorded(cohort, sample_database):
    grid = cohort().grid(["hematocrit", "sofa"]).dropna(subset="hematocrit")
    by_hand = """
        select source, stay_id, hourly.hour, arg_max(value, (known.hour, recorded_hour)), hourly.hour - max(known.hour)
        from study.hourly as hourly join study.measurements as known using (source, stay_id)
        where variable = 'hematocrit' and recorded_hour <= hourly.hour and known.hour >= -168
        group by source, stay_id, hourly.hour order by all
    """

    assert list(grid) == [*KEY, "hour", "hematocrit", "hematocrit_age", "sofa"]
    assert list(grid.drop(columns="sofa").itertuples(index=False)) == query(sample_database, by_hand) != []


def test_the_grid_counts_from_the_whole_hour_before_an_event(cohort):
    grid = cohort(event="case when sepsis3 = 1 then 5.9 end").grid("sofa", (-1, 1), since="event")

    assert set(zip(grid["hour"], grid["hours_since"], strict=True)) == {(4, -1), (5, 0), (6, 1)}


def test_the_flow_chart_has_each_count_and_keeps_names_as_text(cohort):
    chosen = cohort({"Age < 70 & <b>": "age < 70"})
    texts = [each.text for each in ElementTree.fromstring(chosen.flow_chart()) if each.text]

    kept = chosen.attrition.iloc[1]
    assert texts[2:] == [
        f"Excluded: {kept['stays_excluded']} stays",
        "Age < 70 & <b>",
        f"{kept['stays']} stays of {kept['patients']} patients",
    ]


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        (lambda: {"x": measured("lactat", "first", (0, 24))}, "Did you mean lactate"),
        (lambda: {"x": measured("lactate", "max", (0, 24))}, "highest"),
        (lambda: {"x": measured("lactate", "total", (0, 24))}, "Only urine"),
        (lambda: {"x": measured("lactate", "first", 24)}, "a start and an end"),
        (lambda: {"x": measured("lactate", "first", (24, 0))}, "ends before it starts"),
        (lambda: {"x": measured("lactate", "first", (0, 24), since="onset")}, "window of 'x'.*onset"),
        (lambda: {"sofa": measured("lactate", "first", (0, 24))}, "already has sofa"),
        (lambda: {"sepsis": exposed("statin", (0, 24))}, "already has sepsis_hour"),
        (lambda: {"x": exposed("corticosteroids", (0, 24))}, "Did you mean corticosteroid"),
        (lambda: {"x": exposed("alprazolam", (0, 24))}, "no drug or class 'alprazolam'. `icu-concepts find"),
        (lambda: {"x": exposed("statin", (0, 24), since="sepsis3")}, "sepsis3 is a flag"),
        (lambda: {"x": exposed([], (0, 24))}, "at least one"),
        (lambda: {"x": exposed("statin", (0, 24), route="po")}, "enteral"),
        (lambda: {"x": diagnosed()}, "Give the codes"),
        (lambda: {"x": diagnosed(icd9=38)}, "as text"),
        (lambda: {"x": diagnosed(icd9="I48")}, "not the start of an icd9 code"),
        (lambda: {"x": diagnosed(icd10="I60-I69")}, "without ranges"),
        (lambda: {"x": "age; select 1"}, "The column 'x'"),
        (lambda: {"x": 1}, "must map names"),
    ],
)
def test_a_slip_is_named(cohort, columns, cause):
    with pytest.raises(UsageError, match=cause):
        cohort(**columns())
