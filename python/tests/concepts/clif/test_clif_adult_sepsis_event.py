"""What the Adult Sepsis Event reads of CLIF's tables. Days are calendar dates, and the patient is admitted on day 1."""

from support.cases import clif_example
from support.clif_patients import ClifStay
from support.patients import NO_ROW

CHICAGO = {"clif_timezone": "America/Chicago"}
MODEL = "clif_adult_sepsis_event"


def noon(day):
    """In UTC."""
    return 24 * day - 20


def day_of(column):
    return f"{column} - date '2150-01-09'"


def admitted(cohort, culture=1, doses=(1, 2, 3, 4), route="iv", leaves=12, without=()):
    """The hospital has every table that it is not `without`, mostly by another patient's rows."""
    stay = ClifStay(cohort, length=noon(leaves))
    stay.culture(noon(culture))
    for day in doses:
        stay.dose("ceftriaxone", 2000, noon(day), med_route_category=route)
    other = ClifStay(cohort, hospital=stay.hospital)
    charting = {
        "doses": lambda: other.dose("fentanyl", 50, at=1),
        "infusions": lambda: other.infusion("propofol", 20, at=1),
        "respiratory_support": lambda: other.support("Room Air", at=1),
        "labs": lambda: other.lab("sodium", 140, at=1),
        "diagnoses": lambda: stay.diagnosis("I10"),
    }
    for table in charting.keys() - without:
        charting[table]()
    return stay


def pressor(stay, at):
    stay.infusion("norepinephrine", 0.1, at)
    stay.infusion("norepinephrine", 0, at + 1, action="stop")


@clif_example((1, 1, 1, "community"), starts=3)
@clif_example((1, 0, None, None), starts=4)
def test_an_infection_with_a_new_vasopressor_is_an_event(cohort, starts):
    stay = admitted(cohort)
    pressor(stay, noon(starts))
    return stay.value(MODEL, f"presumed_infection, ase, {day_of('onset_date')}, onset_type")


@clif_example(1, doses=(1, 3, 5), route="IV")
@clif_example(1, doses=(1, 2, 3, 4), route="im")
@clif_example(0, doses=(1, 2, 3), route="iv")
@clif_example(0, doses=(1, 4, 7), route="iv")
@clif_example(0, doses=(1, 2, 3, 4), route="enteral")
@clif_example(None, doses=(1, 2, 3, 4), route=None)
def test_the_days_of_treatment_are_those_of_the_doses(cohort, doses, route):
    return admitted(cohort, doses=doses, route=route).value(MODEL, "presumed_infection")


@clif_example(1, to="Expired")
@clif_example(1, to="Hospice")
@clif_example(1, to="Acute Care Hospital")
@clif_example(1, to="acute_care_hosp")
@clif_example(0, to="Long Term Care Hospital (LTACH)")
@clif_example(0, to=None)
def test_fewer_days_qualify_before_an_early_end(cohort, to):
    stay = admitted(cohort, doses=(1, 2), leaves=3)
    stay.amend("clif_hospitalization", discharge_category=to)
    return stay.value(MODEL, "presumed_infection")


@clif_example(1)
def test_a_discharge_days_after_death_does_not_lengthen_the_admission(cohort):
    stay = admitted(cohort, doses=(1, 2), leaves=3)
    stay.amend("clif_hospitalization", discharge_category="Expired", discharge_dttm=stay.time(noon(6)))
    stay.amend("clif_patient", death_dttm=stay.time(noon(3)))
    return stay.value(MODEL, "presumed_infection")


@clif_example(0, arrives=noon(0), fluid="blood_buffy", method="culture")
@clif_example(NO_ROW, arrives=-1, fluid="blood_buffy", method="culture")
@clif_example(NO_ROW, arrives=noon(0), fluid="genito_urinary_tract", method="culture")
@clif_example(NO_ROW, arrives=noon(0), fluid="blood_buffy", method="gram_stain")
def test_a_blood_culture_in_the_emergency_department_counts(clif_stay, arrives, fluid, method):
    clif_stay.location("ed", arrives, 0)
    clif_stay.culture(noon(0), fluid, method=method)
    return clif_stay.value(MODEL, day_of("culture_date"))


@clif_example(NO_ROW)
def test_an_unfinished_hospitalization_is_not_judged(cohort):
    stay = admitted(cohort)
    stay.amend("clif_hospitalization", discharge_dttm=None)
    return stay.value(MODEL, "ase")


@clif_example((1, 1, 1), device="IMV")
@clif_example((1, 0, 1), device="NIPPV")
def test_treatment_counts_without_an_icu_stay(cohort, device):
    stay = admitted(cohort)
    stay.amend("clif_adt", location_category="stepdown")
    pressor(stay, noon(2))
    stay.support(device, noon(2))
    return stay.value(MODEL, "vasopressor, ventilation, ase")


@clif_example(0, first=2)
@clif_example(1, first=3)
def test_ventilation_must_be_new(cohort, first):
    stay = admitted(cohort, culture=5)
    for at in range(noon(first), noon(6), 6):
        stay.support("IMV", at)
    return stay.value(MODEL, "ventilation")


@clif_example((0, 0), code="N18.6", without=[])
@clif_example((1, 1), code="N18.5", without=[])
@clif_example((1, 1), code=None, without=[])
@clif_example((None, None), code=None, without=["diagnoses"])
def test_a_doubled_creatinine_needs_to_be_free_of_end_stage_kidney_disease(cohort, code, without):
    stay = admitted(cohort, without=without)
    if code:
        stay.diagnosis(code)
    stay.lab("creatinine", 8, noon(1))
    stay.lab("creatinine", 3, noon(2))
    return stay.value(MODEL, "creatinine, ase")


@clif_example(0)
def test_a_bilirubin_of_0_is_no_baseline(cohort):
    stay = admitted(cohort)
    stay.lab("bilirubin_total", 2.5, noon(1))
    stay.lab("bilirubin_total", 0, noon(2))
    return stay.value(MODEL, "bilirubin")


@clif_example((1, 0, 0, 0), doses=(1, 2, 3, 4), lactate=1, without=["diagnoses"])
@clif_example((None, 0, 0, None), doses=(), lactate=4, without=["doses"])
@clif_example((1, None, 0, None), doses=(1, 2, 3, 4), lactate=1, without=["infusions"])
@clif_example((1, 0, None, None), doses=(1, 2, 3, 4), lactate=1, without=["respiratory_support"])
@clif_example((1, 0, 0, None), doses=(1, 2, 3, 4), lactate=None, without=["labs"])
@clif_example((1, None, None, 1), doses=(1, 2, 3, 4), lactate=4, without=["infusions", "respiratory_support"])
@clif_example((0, None, 0, 0), doses=(1,), lactate=4, without=["infusions"])
def test_an_absent_table_leaves_open_only_what_it_could_decide(cohort, doses, lactate, without):
    stay = admitted(cohort, doses=doses, without=without)
    if lactate:
        stay.lab("lactate", lactate, noon(1))
    return stay.value(MODEL, "presumed_infection, vasopressor, ventilation, ase")


# 03:00 in UTC is 21:00 on the day before in Chicago.
@clif_example((5, None, 0, None), {"clif_timezone": "UTC"})
@clif_example((4, 6, 1, 1), CHICAGO)
def test_dates_are_the_site_s_own(cohort):
    stay = admitted(cohort, culture=4 + 15 / 24, doses=[day + 15 / 24 for day in (6, 7, 8)] + [9])
    pressor(stay, noon(2) + 1)
    stay.lab("lactate", 4, noon(2))
    return stay.value(MODEL, f"{day_of('culture_date')}, {day_of('first_qad_date')}, vasopressor, lactate")


@clif_example((0, None, "hospital"), {"clif_timezone": "UTC"})
@clif_example((1, 1, "community"), CHICAGO)
def test_the_evening_after_a_window_closes_in_utc_is_still_in_it(cohort):
    stay = admitted(cohort, culture=4, doses=(4, 5, 6, 7))
    pressor(stay, noon(7) - 9)
    stay.lab("lactate", 4, noon(7) - 9)
    for day, creatinine in ((3, 2), (4, 1)):
        stay.lab("creatinine", creatinine, noon(day) - 9)
    return stay.value(MODEL, "vasopressor, lactate, onset_type")
