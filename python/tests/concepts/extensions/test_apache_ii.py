"""APACHE II for the first ICU day."""

from support.cases import example
from support.patients import CREATININE, HEART_RATE, MEAN_PRESSURE


@example((3, 3, 1), rates={1: 54, 2: 139})
@example((2, 2, 1), rates={1: 54.99996})
@example((4, 4, 1), rates={-6: 180})
@example((4, 4, 1), rates={24: 39})
@example((None, 0, 0), rates={-6.02: 180, 24.02: 180})
@example((None, 0, 0), {"apache_lookback_hours": 0}, rates={-1: 180})
def test_the_worst_value_in_the_window_counts(cohort, rates):
    stay = cohort.stay(age=44, monitored=False)
    for at, rate in rates.items():
        stay.chart(HEART_RATE, rate, at)
    return stay.value("apache_ii", "hr_score, apache_ii, components_measured")


@example(2, gases=[(50, 80)])
@example(3, gases=[(50, 80), (40, 60)])
def test_oxygenation_is_judged_gas_by_gas(stay, gases):
    for at, (fio2, po2) in enumerate(gases):
        stay.gas(at, fio2=fio2, po2=po2, pco2=40)
    return stay.value("apache_ii", "oxygenation_score")


@example((6, 0), urine=300)
@example((3, 5), urine=300, code="N186")
@example((3, 0), urine=410)
@example((3, 0), urine=205, length=12)
@example((6, 0), urine=204, length=12)
@example((3, 0), {"apache_renal_failure": "never"}, urine=300)
@example((6, 0), {"apache_renal_failure": "kdigo"}, urine=2000)
def test_acute_renal_failure_doubles_creatinine(cohort, urine, code="R69", length=48):
    stay = cohort.stay(length=length)
    stay.lab(CREATININE, 1.0, 1)
    stay.lab(CREATININE, 2.0, 5)
    stay.urine(urine, 6)
    stay.diagnosis(code)
    return stay.value("apache_ii", "creatinine_score, chronic_health_score")


@example(3, specimen="VEN.")
@example(0, specimen="ART.")
def test_bicarbonate_stands_in_for_an_arterial_ph(stay, specimen):
    stay.lab(50882, 17, 1)
    stay.gas(1, specimen, po2=90, ph=7.33)
    return stay.value("apache_ii", "ph_score")


@example((8, 6, 2, 16), codes=["K7030", "K766"], service="SURG")
@example((8, 6, 5, 19), codes=["K7030", "K766"], service="MED")
@example((8, 6, 0, 14), codes=["K7030"], service="SURG")
@example((8, 6, 0, 14), codes=["K766"], service="SURG")
def test_the_total_adds_age_and_chronic_health(cohort, codes, service):
    stay = cohort.stay(age=75, admission_type="SURGICAL SAME DAY ADMISSION", service=service)
    stay.chart(223762, 39.0, 1)
    stay.chart(MEAN_PRESSURE, 69, 1)
    stay.gcs(3, 4, 5, 1)
    for code in codes:
        stay.diagnosis(code)
    return stay.value("apache_ii", "acute_physiology_score, age_score, chronic_health_score, apache_ii")


@example(12, eyes=1, verbal=1, motor=1)
@example(0, eyes=4, verbal=5, motor=6)
@example(None, eyes=0, verbal=1, motor=1)
@example(None, eyes=5, verbal=1, motor=1)
@example(None, eyes=4, verbal=6, motor=1)
@example(None, eyes=4, verbal=5, motor=-1e12)
def test_a_gcs_component_off_its_scale_is_not_charted(stay, eyes, verbal, motor):
    stay.gcs(eyes, verbal, motor, 1)
    return stay.value("apache_ii", "gcs_score")


@example(None)
@example(4, {"gcs_untestable": "verbal_1"})
@example(0, {"gcs_untestable": "normal"})
def test_an_untestable_gcs(stay):
    stay.gcs(4, None, 6, 1)
    return stay.value("apache_ii", "gcs_score")
