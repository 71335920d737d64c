"""A stay's length, its hourly clock and its description."""

from support.cases import case
from support.patients import HEART_RATE, PLATELETS


@case(mimic_code=1, corrected=0.96)
def test_the_length_of_stay_is_elapsed_time(cohort):
    stay = cohort.stay(later="08:59", length=23 + 2 / 60)
    return stay.value("icustay_detail", "los_icu")


@case(at=48 + 72, both=(0, 120))
@case(at=48 + 73, mimic_code=(0, 121), corrected=(0, 48))
@case(at=-72, both=(-72, 48))
@case(at=-73, mimic_code=(-73, 48), corrected=(0, 48))
def test_a_misdated_heart_rate_does_not_stretch_the_stay(stay, at):
    stay.chart(HEART_RATE, 80, at)
    return stay.value("icustay_times", "intime_hr, outtime_hr")


@case(mimic_code=(None, None), corrected=(48, 3))
def test_a_stay_without_a_heart_rate_has_an_hourly_sofa(cohort):
    stay = cohort.stay(monitored=False)
    stay.lab(PLATELETS, 40, at=3)
    return stay.value("sofa", "max(hr), max(coagulation_24hours)")


@case(diagnosis=None, mimic_code="Other", corrected=None)
@case(diagnosis="Something rare", both="Other")
def test_no_diagnosis_is_in_no_group(eicu_stay, diagnosis):
    eicu_stay.amend("patient", apacheadmissiondx=diagnosis)
    return eicu_stay.value("eicu_apache_groups", "apachedxgroup")


@case(height=600, mimic_code=600, corrected=None)
@case(height=66, mimic_code=66, corrected=None)
@case(height=175, both=175)
def test_an_impossible_height_is_rejected_on_eicu(eicu_stay, height):
    eicu_stay.amend("patient", admissionheight=height)
    return eicu_stay.value("eicu_icustay_detail", "admissionheight")
