"""Sepsis-3 and septic shock on CLIF."""

from support.cases import clif_example
from support.clif_patients import ClifStay
from support.patients import NO_ROW


def infected(stay, dose=1, culture=0):
    stay.assess("gcs_total", 10, at=0)
    if dose is not None:
        stay.dose("meropenem", 1000, dose)
    if culture is not None:
        stay.culture(culture)


@clif_example((0, 0, 2), dose=1, culture=0)
@clif_example((-24, 0, 2), dose=-23, culture=-24)
@clif_example(NO_ROW, dose=-23, culture=-24.02)
@clif_example(NO_ROW, {"antibiotics_before_icu": "ignored"}, dose=-1, culture=-2)
@clif_example(NO_ROW, dose=48, culture=47)
@clif_example(NO_ROW, dose=None, culture=0)
@clif_example(NO_ROW, dose=1, culture=None)
def test_a_dose_and_a_culture_near_a_failing_organ_are_sepsis(clif_stay, dose, culture):
    infected(clif_stay, dose, culture)
    return clif_stay.value("clif_sepsis3", "suspected_infection_time, sofa_time, sofa_score")


@clif_example((1, 3, 1), lactates=[1.5, 2.1], drug="norepinephrine", unit="mcg/kg/min")
@clif_example((1, 3, 1), lactates=[4], drug="angiotensin", unit="mL/h")
@clif_example((0, None, 1), lactates=[2], drug="norepinephrine", unit="mcg/kg/min")
@clif_example((0, None, 1), lactates=[4], drug="dobutamine", unit="mcg/kg/min")
@clif_example((0, None, 0), lactates=[999], drug="norepinephrine", unit="mcg/kg/min")
@clif_example((None, None, 0), lactates=[], drug="norepinephrine", unit="mcg/kg/min")
@clif_example((None, None, 1), lactates=[4], drug=None, unit=None)
def test_shock_is_unknown_without_infusions_or_results(clif_stay, lactates, drug, unit):
    infected(clif_stay)
    for lactate in lactates:
        clif_stay.lab("lactate", lactate, at=2)
    if drug:
        clif_stay.infusion(drug, 0.1, at=3, unit=unit)
        clif_stay.infusion(drug, 0, at=5, unit=unit, action="stop")
    return clif_stay.value("clif_septic_shock", "septic_shock, shock_time, lactate_measured")


@clif_example(0)
def test_other_patients_rows_show_that_a_hospital_keeps_them(clif_stay, cohort):
    infected(clif_stay)
    other = ClifStay(cohort, hospital=clif_stay.hospital)
    other.lab("lactate", 4, at=2)
    other.infusion("norepinephrine", 0.1, at=3)
    return clif_stay.value("clif_septic_shock", "septic_shock")
