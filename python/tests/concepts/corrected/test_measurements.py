"""The hourly clock, body size, temperature, blood counts and code status."""

from support.cases import case
from support.patients import DAILY_WEIGHT, NO_ROW, WHITE_CELLS


@case(first="08:00", length=3 + 40 / 60, mimic_code=3, corrected=4)
@case(first="08:20", length=2 + 40 / 60, mimic_code=3.6667, corrected=2.6667)
@case(first="08:00", length=3, both=3)
def test_the_clock_ends_at_the_first_whole_hour_from_the_last_heart_rate(cohort, first, length):
    return cohort.stay(later=first, length=length).value("icustay_hourly", "max(endtime)")


@case(mimic_code=1, corrected=0)
def test_no_weight_ends_before_it_starts(stay):
    stay.chart(DAILY_WEIGHT, 82, at=55)
    return stay.value("weight_durations", "count(*)", where="endtime < starttime")


@case(centimetres=17, mimic_code=NO_ROW, corrected=177.8)
@case(centimetres=178, both=178)
def test_a_bad_height_does_not_hide_a_good_one(stay, centimetres):
    stay.chart(226730, centimetres, at=1)
    stay.chart(226707, 70, at=1)
    return stay.value("height", "height")


@case(itemid=226329, value=33.5, mimic_code=None, corrected=33.5)
@case(itemid=227632, value=33.5, mimic_code=None, corrected=33.5)
@case(itemid=227634, value=33.5, mimic_code=None, corrected=33.5)
@case(itemid=226329, value=98.6, both=None)
@case(itemid=227627, value=33.5, both=None)
def test_core_temperatures_count(stay, itemid, value):
    stay.chart(itemid, value, at=1)
    return stay.value("vitalsign", "max(temperature)")


@case(itemid=52172, value=45, column="rdwsd", mimic_code=None, corrected=45)
@case(itemid=52159, value=45, column="rdwsd", mimic_code=45, corrected=None)
@case(itemid=WHITE_CELLS, value=0, column="wbc", mimic_code=None, corrected=0)
@case(itemid=WHITE_CELLS, value=-1, column="wbc", both=None)
def test_the_blood_count(stay, itemid, value, column):
    stay.lab(itemid, value, at=1)
    return stay.value("complete_blood_count", f"max({column})")


@case(model="eicu_labsfirstday", name="-bands", column="bands_min", mimic_code=None, corrected=0)
@case(model="eicu_labsfirstday", name="WBC x 1000", column="wbc_min", mimic_code=None, corrected=0)
@case(model="eicu_pivoted_lab", name="WBC x 1000", column="wbc", mimic_code=None, corrected=0)
@case(model="eicu_labsfirstday", name="sodium", column="sodium_min", both=None)
def test_a_true_zero_is_kept_on_eicu(eicu_stay, model, name, column):
    eicu_stay.lab(name, 0, at=1)
    return eicu_stay.value(model, f"min({column})")


@case(label="SVR", value=1200, mimic_code=None, corrected=1200)
@case(label="SVRI", value=2400, mimic_code=None, corrected=2400)
@case(label="PVRI", value=1100, mimic_code=None, corrected=1100)
@case(label="ICP", value=1200, both=None)
def test_resistances_are_kept_on_eicu(eicu_stay, label, value):
    eicu_stay.chart(label, value, at=1)
    return eicu_stay.value("eicu_pivoted_vital_other", label)


@case(category="Invasive", mimic_code=[], corrected=[4.5])
@case(category="Vital Signs", both=[4.5])
def test_a_cardiac_output_counts_in_either_category_on_eicu(eicu_stay, category):
    eicu_stay.chart("CO", 4.5, at=1, category=category)
    return eicu_stay.values("eicu_pivoted_vital_other", "co")


@case(detail="Do not resuscitate (DNR/DNI)", transaction="New", both=[(0, 1)])
@case(detail="Resuscitate (Full code)", transaction="Change", both=[(1, 0)])
@case(detail="Do not resuscitate (DNR/DNI)", transaction="D/C", mimic_code=[(0, 1)], corrected=[])
@case(detail="Discussed with family", transaction="New", mimic_code=[(0, 0)], corrected=[])
def test_only_recognised_statuses_of_new_or_changed_orders_count(stay, detail, transaction):
    stay.order("Code status", detail, at=1, transaction=transaction)
    return stay.values("code_status", "fullcode, dnr")


@case(status="DNR / DNI", both=[(0, 1)])
@case(status="Unknown", mimic_code=[(0, 0)], corrected=[])
def test_only_recognised_charted_statuses_count(stay, status):
    stay.chart(223758, status, at=1)
    return stay.values("code_status", "fullcode, dnr")


@case(at=47, both=True)
@case(at=48, mimic_code=True, corrected=False)
def test_a_code_status_ordered_at_exit_is_not_the_stay_s(stay, at):
    stay.order("Code status", "Resuscitate (Full code)", at=at)
    return stay.value("code_status", "stay_id is not null")


@case(pressure=0, mimic_code=None, corrected=0)
@case(pressure=-10, mimic_code=None, corrected=-10)
@case(pressure=-11, both=None)
def test_an_intracranial_pressure_can_be_zero_or_below(stay, pressure):
    stay.chart(220765, pressure, at=1)
    return stay.value("icp", "icp")
