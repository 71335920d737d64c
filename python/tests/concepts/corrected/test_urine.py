"""What counts as urine, and over what time."""

from support.cases import case
from support.patients import CREATININE, FOLEY, HEART_RATE, NO_ROW

THEATRE, RECOVERY = 226627, 226631


def either(cohort, model, **details):
    return cohort.eicu_stay(**details) if model.startswith("eicu") else cohort.stay(**details)


@case(model="kdigo_stages", select="max(aki_stage)", mimic_code=3, corrected=0)
@case(model="sofa", select="max(renal_24hours)", both=0)
@case(model="sofa", select="max(renal_24hours)", options={"sparse_urine": "scored"}, mimic_code=4, corrected=0)
@case(model="eicu_kdigo_stages", select="max(aki_stage)", both=0)
@case(model="eicu_sofa", select="max(renal_24hours)", both=0)
def test_days_without_charting_are_not_anuria(cohort, model, select):
    stay = either(cohort, model, length=96)
    stay.urine(80, *range(1, 13), *range(61, 97))
    for at in (2, 40, 62):
        stay.lab("creatinine" if model.startswith("eicu") else CREATININE, 0.7, at)
    return stay.value(model, select)


@case(model="kdigo_uo", column="uo_tm_6hr", at=25, both=24)
@case(model="kdigo_uo", column="uo_tm_6hr", at=25.5, mimic_code=24.5, corrected=1)
@case(model="urine_output_rate", column="uo_tm_6hr", at=25, both=24)
@case(model="urine_output_rate", column="uo_tm_6hr", at=25.5, mimic_code=24.5, corrected=0)
@case(model="eicu_urine_output_rate", column="uo_tm_6hr", at=25.5, both=0)
def test_a_volume_covers_at_most_a_day(cohort, model, column, at):
    stay = either(cohort, model)
    stay.urine(100, 1, at)
    return stay.value(model, column, at=at)


@case(at=24, both=24)
@case(at=30, mimic_code=30, corrected=0)
def test_the_first_volume_of_a_stay_covers_at_most_a_day(stay, at):
    stay.urine(100, at)
    return stay.value("urine_output_rate", "uo_tm_24hr")


@case(model="kdigo_stages", both=3)
@case(model="eicu_kdigo_stages", both=3)
def test_little_urine_once_a_shift_is_oliguria(cohort, model):
    stay = either(cohort, model)
    stay.urine(100, 8, 16, 24, 32, 40)
    return stay.value(model, "max(aki_stage)")


@case(itemid=THEATRE, mimic_code=2, corrected=0)
@case(itemid=RECOVERY, mimic_code=2, corrected=0)
@case(itemid=THEATRE, at=20, mimic_code=2, corrected=0)
@case(itemid=226626, both=2)
def test_urine_from_theatre_fills_its_hours(stay, itemid, at=16):
    stay.urine(60, *range(1, 11), *range(17, 40))
    stay.output(itemid, 500, at)
    return stay.value("kdigo_stages", "max(aki_stage)")


@case(total_at=16.5, mimic_code=[60], corrected=[560])
@case(total_at=18, mimic_code=[60], corrected=[560])
@case(total_at=15, mimic_code=[60], corrected=[60, 500])
def test_a_theatre_total_joins_the_urine_charted_on_return(stay, total_at):
    stay.output(FOLEY, 60, at=16)
    stay.amend("outputevents", storetime=stay.time(18))
    stay.output(THEATRE, 500, at=total_at)
    return stay.values("urine_output", "urineoutput")


@case(at=0, both=600)
@case(at=0.5, both=600)
@case(at=3, both=600)
@case(at=3.1, mimic_code=600, corrected=2100)
@case(at=6, arrival=4, both=600)
def test_a_theatre_total_on_arrival_is_not_the_first_days_urine(cohort, at, arrival=0):
    stay = cohort.stay(monitored=False)
    stay.chart(HEART_RATE, 80, at=arrival)
    stay.output(THEATRE, 1500, at)
    stay.urine(300, 12, 20)
    return stay.value("first_day_urine_output", "urineoutput")


@case(mimic_code=[(3, 300), (9, 225), (13, 90)], corrected=[(3, 300), (9, 225), (13, 690)])
def test_a_theatre_total_fills_the_last_pause(stay):
    for volume, at in [(300, 3), (225, 9), (90, 13)]:
        stay.urine(volume, at)
    stay.output(THEATRE, 600, at=14)
    return stay.values("urine_output", "charttime, urineoutput")


@case(missed=(), both=1200)
@case(missed=(5,), both=1150)
@case(missed=(4, 5), mimic_code=1100, corrected=1250)
def test_a_theatre_total_amid_hourly_urine_is_a_late_entry(stay, missed):
    stay.urine(50, *(hour for hour in range(1, 25) if hour not in missed))
    stay.output(THEATRE, 150, at=7.5)
    return stay.value("first_day_urine_output", "urineoutput")


@case(both=(500, 0))
def test_theatre_urine_keeps_its_own_column_in_the_fluid_balance(stay):
    stay.output(THEATRE, 500, at=16)
    return stay.value("fluid_balance_daily", "sum(non_icu_out_ml), sum(urine_ml)")


@case(both=0)
def test_ward_urine_is_not_staged_on_eicu(cohort):
    stay = cohort.eicu_stay(length=24)
    stay.urine(80, *range(1, 25))
    stay.urine(300, 36, 48)
    stay.flowsheet("Weight|Bodyweight (kg)", 80, at=70)
    return stay.value("eicu_kdigo_stages", "max(aki_stage)")


@case(model="eicu_kdigo_stages", select="max(aki_stage)", both=0)
@case(model="eicu_sofa", select="max(renal_24hours)", both=0)
def test_ward_urine_before_entry_is_in_no_window(eicu_stay, model, select):
    eicu_stay.urine(100, -40, -20)
    eicu_stay.urine(60, *range(1, 30))
    return eicu_stay.value(model, select)


@case(model="kdigo_uo", mimic_code=[-0.5, 0, 48, 48.5], corrected=[0, 48])
@case(model="urine_output_rate", mimic_code=[-0.5, 0, 48, 48.5], corrected=[0, 48])
@case(model="urine_output", both=[-0.5, 0, 48, 48.5])
def test_rates_run_from_entry_to_exit(stay, model):
    stay.urine(100, -0.5, 0, 48, 48.5)
    return stay.values(model, "charttime")


def with_a_slip(stay, volume=20):
    stay.urine(volume, *range(1, 8), *range(9, 17))
    stay.urine(40_000, 8)


@case(model="kdigo_stages", select="max(aki_stage), max(uo_rt_12hr)", mimic_code=(1, 41.8958), corrected=(2, 0.25))
@case(model="eicu_kdigo_stages", select="max(aki_stage), max(uo_rt_12hr)", both=(2, 0.25))
@case(model="urine_output_rate", select="max(uo_mlkghr_6hr)", mimic_code=83.5417, corrected=0.25)
@case(model="eicu_urine_output_rate", select="max(uo_mlkghr_6hr)", both=0.25)
@case(model="first_day_urine_output", select="urineoutput", mimic_code=40_300, corrected=300)
@case(model="eicu_pivoted_uo", select="sum(urineoutput)", mimic_code=40_300, corrected=300)
def test_an_impossible_volume_is_rejected(cohort, model, select):
    stay = either(cohort, model)
    with_a_slip(stay)
    return stay.value(model, select)


@case(model="kdigo_stages", both=0)
@case(model="eicu_kdigo_stages", both=0)
def test_the_hour_of_a_rejected_volume_is_not_anuria(cohort, model):
    stay = either(cohort, model)
    with_a_slip(stay, volume=42)
    return stay.value(model, "max(aki_stage)")


@case(rejected=(8, 9), mimic_code=None, corrected=0.25)
@case(rejected=(8, 9, 10), both=None)
def test_a_sixth_of_a_window_may_be_unknown(eicu_stay, rejected):
    for at in range(1, 15):
        eicu_stay.urine(40_000 if at in rejected else 20, at)
    return eicu_stay.value("eicu_urine_output_rate", "uo_mlkghr_12hr", at=14)


@case(model="urine_output", volume=7746, both=7746)
@case(model="urine_output", volume=20_000, both=20_000)
@case(model="urine_output", volume=20_001, mimic_code=20_001, corrected=NO_ROW)
@case(model="eicu_pivoted_uo", volume=7746, both=7746)
@case(model="eicu_pivoted_uo", volume=20_001, mimic_code=20_001, corrected=NO_ROW)
def test_a_few_litres_in_one_entry_are_possible(cohort, model, volume):
    stay = either(cohort, model)
    stay.urine(volume, 12)
    return stay.value(model, "urineoutput")


@case(model="urine_output", each=1000, both=20_000)
@case(model="urine_output", each=1001, mimic_code=20_020, corrected=None)
@case(model="eicu_pivoted_uo", each=1001, mimic_code=20_020, corrected=None)
@case(model="urine_output", each=1001, every=2, both=20_020)
def test_more_than_20_litres_in_a_day_is_irrigation(cohort, model, each, every=1):
    stay = either(cohort, model)
    stay.urine(each, *range(1, 1 + 20 * every, every))
    return stay.value(model, "sum(urineoutput)")


@case(model="urine_output", select="sum(urineoutput)", mimic_code=38_000, corrected=4800)
@case(model="first_day_urine_output", select="urineoutput", both=1920)
@case(model="kdigo_stages", select="max(aki_stage)", both=0)
@case(model="fluid_balance_daily", select="sum(urine_ml), sum(rejected_rows)", both=(4800, 12))
@case(model="eicu_urine_output_rate", select="sum(uo)", both=4800)
@case(model="eicu_kdigo_stages", select="max(aki_stage)", both=0)
def test_the_urine_before_and_after_an_irrigation_is_kept(cohort, model, select):
    stay = either(cohort, model, length=72)
    stay.urine(80, *range(1, 27), *range(39, 73))
    stay.urine(3000, *range(27, 32), *range(33, 39))
    stay.urine(200, 32)
    return stay.value(model, select)


@case(stored_late=False, both=[1, 2, 3, 4, 5, 6])
@case(stored_late=True, both=[1, 2, 3, 4, 5, 6, 7])
def test_when_an_entry_is_recorded_only_what_is_known_by_then_rejects_it(stay, stored_late):
    stay.urine(3000, 1)
    if stored_late:
        stay.amend("outputevents", storetime=stay.time(20))
    stay.urine(3000, *range(2, 9))
    return stay.values("judged_urine", "charttime", where="was_believable")


@case(label="Urine", value=1, both=0)
@case(label="Urine", value=3, both=0)
@case(label="Urine", value=4, mimic_code=0, corrected=2)
@case(label="Urine", value=0, mimic_code=0, corrected=3)
@case(label="URINE CATHETER", value=1, mimic_code=0, corrected=2)
@case(label="Urine Count", value=2, both=0)
@case(label="incontinent urine", value=1, both=0)
@case(label="Urine Count", value=0, mimic_code=0, corrected=2)
def test_a_void_that_was_counted_but_not_measured_is_not_oliguria(eicu_stay, label, value):
    eicu_stay.urine(400, 1)
    eicu_stay.urine(value, 14, label=label)
    eicu_stay.urine(400, 18)
    return eicu_stay.value("eicu_kdigo_stages", "max(aki_stage)")


@case(label="Urine", mimic_code=[2], corrected=[])
@case(label="incontinent urine", mimic_code=[2], corrected=[])
def test_a_count_of_voids_is_no_volume(eicu_stay, label):
    eicu_stay.urine(2, 1, label=label)
    return eicu_stay.values("eicu_pivoted_uo", "urineoutput")


@case(options={"sparse_urine": "scored"}, mimic_code=2, corrected=0)
def test_an_entry_without_a_volume_is_not_anuria(stay):
    stay.urine(60, 1, 14)
    stay.urine(None, 13)
    return stay.value("kdigo_stages", "coalesce(max(aki_stage), 0)")


@case(length=10, mimic_code=175, corrected=420)
@case(length=6, mimic_code=175, corrected=700)
@case(length=5.9, mimic_code=175, corrected=None)
@case(length=48, both=175)
def test_part_of_a_day_is_scaled(cohort, length):
    stay = cohort.stay(length=length)
    stay.urine(175, 5)
    return stay.value("first_day_urine_pace", "urineoutput")


@case(mimic_code=1100, corrected=200)
def test_urine_after_exit_is_not_scaled(cohort):
    stay = cohort.stay(length=12)
    stay.urine(100, 12)
    stay.urine(1000, 13)
    return stay.value("first_day_urine_pace", "urineoutput")


@case(mimic_code=(24, 40_600), corrected=(12, 1200))
def test_the_time_of_a_rejected_volume_is_not_covered(stay):
    stay.urine(600, 12)
    stay.urine(40_000, 24)
    return stay.value("first_day_urine_pace", "hours_covered, urineoutput")


@case(until=4, again=61, mimic_code=320, corrected=None)
@case(until=12, again=61, mimic_code=960, corrected=1920)
@case(until=12, again=36, both=960)
def test_days_without_charting_are_not_covered_on_the_first_day(cohort, until, again):
    stay = cohort.stay(length=96)
    stay.urine(80, *range(1, until + 1), again)
    return stay.value("first_day_urine_pace", "urineoutput")
