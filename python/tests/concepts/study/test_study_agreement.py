"""Where the study tables must say again what another file says, the two agree."""

import pytest

from icu_concepts.library import catalogue
from icu_concepts.library.lifting import stated
from icu_concepts.library.macros import Macros
from support.running import query

UNITED = [
    "invasive_ventilation",
    *(model.dbt_name for model in catalogue.models() if model.is_input and model.dbt_name.startswith("study_")),
]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("recorded_ventilation.support_hours", "ventilation.gap_hours"),
        ("study_ventilation.bridged_hours", "ventilation_observations.between_hours"),
        ("study_ventilation.bridged_hours", "ventilation.gap_hours"),
        ("hourly_urine.longest_collection", "urine_periods.longest_hours"),
        ("hourly_urine.hours_needed", "sofa.urine_covered_hours"),
        ("recorded_gcs.intubated_text", "gcs.intubated_text"),
        ("recorded_gcs.intubated_total", "gcs.intubated_total"),
        ("eicu_drug_infusions.held_hours", "eicu_vasoactive_infusions.held_hours"),
        ("aki_signs.hours_before_admission", "baseline_creatinines.hours_before_admission"),
        ("aki_signs.furthest_days", "study_kidney_signs.days_before"),
    ],
)
def test_a_value_is_the_concept_s(ours, theirs):
    def value(place):
        model, name = place.split(".")
        return stated(model)[name]

    assert value(ours) == value(theirs)


def test_sofa_looks_back_as_far_as_the_concept():
    assert stated("recorded_points")["rolling_hours"] == stated("sofa")["earlier_hours"] + 1


@pytest.mark.parametrize("name", UNITED)
def test_inputs_have_the_columns_of_their_contract_in_its_order(sample_database, name):
    """The databases are united by position."""
    [contract] = [model for model in catalogue.models() if model.dbt_name == name]

    for table in (name, f"eicu_{name}", f"clif_{name}"):
        built = [row[0] for row in query(sample_database, f"describe helper.{table}")]
        assert built == [column.name for column in contract.columns]


def test_a_stay_s_doses_are_those_of_summarise_intervals(sample_database):
    macros = Macros()
    doses = "(select * from helper.study_doses where dose > 0)"
    stays = "(select stay_id, intime as starttime, outtime as endtime from helper.stays)"
    summary = macros.call("summarise_intervals", doses, "dose", stays, macros.call("option", "infusion_min_minutes"))
    ours = "select stay_id, peak_dose, mean_dose from study.stays where source = 'mimic-iv' and mean_dose is not null"

    expected = query(sample_database, f"select stay_id, sustained_peak, time_weighted_mean from ({summary}) order by 1")

    assert expected
    assert query(sample_database, f"{ours} order by 1") == expected


@pytest.mark.parametrize(("source", "prefix"), [("mimic-iv", ""), ("eicu", "eicu_common_"), ("clif", "clif_common_")])
def test_a_stay_s_columns_agree_with_what_its_sofa_scored(sample_database, source, prefix):
    joined = f"""
        from study.stays join helper.{prefix}first_day_sofa_values as scored using (stay_id) where source = '{source}'
    """
    drugs = "coalesce(scored.norepinephrine, scored.epinephrine, scored.dopamine)"

    assert query(sample_database, f"select distinct vasopressor {joined} and {drugs} > 0") == [(1,)]
    assert query(sample_database, f"select distinct invasive_ventilation {joined} and ventilated_pf_ratio > 0") == [
        (1,)
    ]
    assert query(sample_database, f"select distinct stays.gcs is not distinct from scored.gcs {joined}") == [(True,)]


def test_an_hour_knows_no_more_than_its_stay(sample_database):
    joined = "from study.hourly join study.stays using (source, stay_id) where hour > 0 and hour < icu_exit_hour"

    assert query(sample_database, f"select distinct stays.vasopressor {joined} and hourly.vasopressor = 1") == [(1,)]
    assert query(sample_database, f"select distinct hospital_charts_infusions {joined} and hourly.vasopressor = 0") == [
        (1,)
    ]
