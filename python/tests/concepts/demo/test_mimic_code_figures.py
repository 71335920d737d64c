"""Figures of MIMIC-IV's open demo under `mimic-code`."""

import pytest

from support.running import query

DEMO_VOLUMES = {
    "intake_ml": 1_447_330,
    "non_icu_in_ml": 158_869,
    "urine_ml": 932_975,
    "gastrointestinal_ml": 74_743,
    "drain_ml": 77_169,
    "dialysis_ml": 144_231,
    "non_icu_out_ml": 54_748,
}
DEMO_OUTCOMES = {
    "icu_mortality": 12,
    "hospital_mortality": 20,
    "mortality_28d": 24,
    "mortality_90d": 32,
    "mortality_365d": 40,
    "icu_readmission": 12,
    "icu_readmission_48h": 8,
    "hospital_readmission_30d": 24,
}


@pytest.mark.parametrize(
    ("table", "rows", "totals"),
    [
        ("fluid_balance_hourly", 12_428, DEMO_VOLUMES),
        ("fluid_balance_daily", 588, DEMO_VOLUMES),
        ("elixhauser", 275, {"elixhauser_count": 1_266, "van_walraven_score": 2_667}),
        ("outcomes", 140, DEMO_OUTCOMES),
    ],
)
def test_the_demo_s_totals(dataset_build, table, rows, totals):
    database = dataset_build("mimic-iv-demo", "mimic-code").database
    sums = ", ".join(f"round(sum({column}))" for column in totals)

    [(count, *found)] = query(database, f"select count(*), {sums} from mimiciv_derived.{table}")

    assert (count, dict(zip(totals, found, strict=True))) == (rows, totals)


def test_blood_gases_lack_many_of_the_demo_s_lactates(dataset_build):
    database = dataset_build("mimic-iv-demo", "mimic-code").database
    drawn = "select count(*) from staging.stg_labevents where itemid = 50813 and valuenum > 0 and valuenum <= 50"

    assert query(database, f"select ({drawn}), count(lactate) from mimiciv_derived.bg") == [(758, 758 - 223)]


def test_most_of_the_demo_s_norepinephrine_rates_of_0_20_are_stored_above_it(dataset_build):
    database = dataset_build("mimic-iv-demo", "mimic-code").database
    rates = "mimiciv_derived.norepinephrine where round(vaso_rate, 2) = 0.2"

    assert query(database, f"select count(*), count(*) filter (vaso_rate > 0.2) from {rates}") == [(56, 45)]


def test_the_demo_s_septic_first_stays_depend_on_which_first_is_meant(dataset_build):
    database = dataset_build("mimic-iv-demo", "mimic-code").database
    counts = """
        select count(*), sum(is_first_stay_of_patient), sum(is_first_stay_of_patient * sepsis3),
            sum(is_first_stay_of_admission * sepsis3)
        from study.stays
    """

    assert query(database, counts) == [(140, 100, 40, 53)]
