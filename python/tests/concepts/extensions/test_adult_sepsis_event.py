"""Days are calendar dates, and the patient is admitted on day 1."""

from support.cases import example
from support.patients import BILIRUBIN, CREATININE, NO_ROW, PLATELETS

LACTATE, VENTILATION = 50813, 225792


def noon(day):
    return 24 * day - 20


def day_of(column):
    return f"{column} - date '2150-01-09'"


def admitted(cohort, culture=1, orders=(), leaves=25):
    stay = cohort.stay(length=noon(leaves))
    stay.culture(noon(culture))
    stay.amend("microbiologyevents", hadm_id=None)
    for drug, first, last, *route in orders:
        stay.prescription(drug, noon(first), last and noon(last), *route)
    return stay


def pressor(stay, drug, first, last):
    stay.infusion(drug, 0.1, noon(first), noon(last) + 1)


@example((1, 1, 1, "community"), starts=3)
@example((1, 0, None, None), starts=4)
def test_an_infection_with_a_new_vasopressor_is_an_event(cohort, starts):
    stay = admitted(cohort, orders=[("CeftriaXONE", 1, 4)])
    pressor(stay, "norepinephrine", starts, 6)
    return stay.value("adult_sepsis_event", f"presumed_infection, ase, {day_of('onset_date')}, onset_type")


@example(1, culture=1, orders=[("Vancomycin", day, day) for day in (1, 3, 5)])
@example(None, culture=1, orders=[("Vancomycin", day, day) for day in (1, 4, 7)])
@example(None, culture=1, orders=[("Vancomycin", day, day, "PO") for day in (1, 3, 5)])
@example(None, culture=10, orders=[("Cefepime", 7, 20)])
@example(8, culture=10, orders=[("Cefepime", 8, 20)])
@example(12, culture=10, orders=[("Cefepime", 12, 15)])
@example(None, culture=10, orders=[("Cefepime", 13, 20)])
@example(None, culture=1, orders=[("Cefepime", 1, 3)])
@example(None, culture=1, orders=[("Cefepime", 1, None)])
@example(1, culture=1, orders=[("Cefepime", 1, 2), ("Levofloxacin", 3, 4, "PO")])
@example(None, culture=1, orders=[("Cefepime", 1, 1), ("Levofloxacin", 3, 5, "PO")])
@example(3, culture=1, orders=[("Cefepime", 1, 1), ("Levofloxacin", 3, 6, "PO")])
@example(None, culture=10, orders=[("Cefepime", 5, 20), ("Gentamicin", 10, 11)])
@example(None, culture=10, orders=[("Levofloxacin", 5, 9, "PO"), ("*NF* Levofloxacin (Premix)", 10, 20)])
@example(None, culture=10, orders=[("Sulfameth/Trimethoprim DS", 5, 9, "PO"), ("Sulfamethoxazole-TMP", 10, 20)])
@example(10, culture=10, orders=[("Vancomycin Oral Liquid", 5, 9, "PO"), ("Vancomycin", 10, 20)])
@example(None, culture=1, orders=[("Levofloxacin", 1, 1, "PO"), ("Levofloxacin", 2, 9)])
@example(1, culture=1, orders=[("CeftriaXONE", 1, 4, "IM")])
def test_four_days_of_new_antimicrobials_begin_in_the_window(cohort, culture, orders):
    return admitted(cohort, culture, orders).value("adult_sepsis_event", day_of("first_qad_date"))


@example(1, leaves=3, to="DIED")
@example(0, leaves=4, to="DIED")
@example(1, leaves=3, to="HOSPICE")
@example(1, leaves=3, to="ACUTE HOSPITAL")
@example(0, leaves=3, to="HOME")
def test_fewer_days_qualify_before_an_early_end(cohort, leaves, to):
    stay = admitted(cohort, orders=[("Cefepime", 1, 2)], leaves=leaves)
    if to == "DIED":
        stay.die(noon(leaves))
    else:
        stay.amend("admissions", discharge_location=to)
    return stay.value("adult_sepsis_event", "presumed_infection")


@example(1, culture=2, item=CREATININE, results={2: 2.0, 9: 1.0})
@example(0, culture=3, item=CREATININE, results={2: 2.0, 9: 1.0})
@example(0, culture=2, item=CREATININE, results={2: 1.99, 9: 1.0})
@example(1, culture=5, item=CREATININE, results={3: 0.6, 7: 1.2})
@example(None, culture=5, item=CREATININE, results={2: 0.6, 8: 1.2})
@example(1, culture=1, item=BILIRUBIN, results={1: 2.0, 9: 1.0})
@example(0, culture=1, item=BILIRUBIN, results={1: 1.9, 9: 0.3})
@example(0, culture=1, item=BILIRUBIN, results={1: 3.0, 9: 1.6})
@example(1, culture=1, item=PLATELETS, results={1: 50, 9: 100})
@example(0, culture=1, item=PLATELETS, results={1: 40, 9: 99})
@example(0, culture=1, item=PLATELETS, results={1: 100, 9: 400})
@example(0, culture=1, item=PLATELETS, results={1: 76, 9: 150})
@example(1, culture=1, item=LACTATE, results={3: 2.0})
@example(0, culture=1, item=LACTATE, results={3: 1.9, 4: 5})
def test_a_result_is_judged_against_its_baseline(cohort, culture, item, results):
    stay = admitted(cohort, culture)
    for day, result in results.items():
        stay.lab(item, result, noon(day), hadm_id=None)
    return stay.value("adult_sepsis_event", "coalesce(creatinine, bilirubin, platelets, lactate)")


@example(0, code="N186", version=10)
@example(0, code="5856", version=9)
@example(1, code="N185", version=10)
def test_end_stage_kidney_disease_excuses_the_creatinine(cohort, code, version):
    stay = admitted(cohort)
    stay.diagnosis(code, version)
    stay.lab(CREATININE, 8, noon(1))
    stay.lab(CREATININE, 3, noon(5))
    return stay.value("adult_sepsis_event", "creatinine")


@example((0, 0), drugs=[("norepinephrine", 7, 12)], tubes=[(7, 12)])
@example((1, 1), drugs=[("norepinephrine", 7, 12), ("vasopressin", 9, 9)], tubes=[(5, 7), (9, 9)])
@example((0, 0), drugs=[("dopamine", 5, 7), ("dopamine", 8, 9), ("dobutamine", 9, 9)], tubes=[(5, 7), (8, 9)])
def test_a_treatment_must_be_new(cohort, drugs, tubes):
    stay = admitted(cohort, culture=10)
    for drug in drugs:
        pressor(stay, *drug)
    for first, last in tubes:
        stay.procedure(VENTILATION, noon(first), noon(last) + 1)
    return stay.value("adult_sepsis_event", "vasopressor, ventilation")


@example((1, 1, 2, "community"), drawn=2)
@example((1, 1, 3, "hospital"), drawn=3)
@example((1, 0, None, None), {"ase_lactate": "false"}, drawn=2)
def test_onset_is_the_earliest_of_the_criteria(cohort, drawn):
    stay = admitted(cohort, culture=4, orders=[("Cefepime", 4, 10)])
    stay.lab(LACTATE, 3, noon(drawn))
    return stay.value("adult_sepsis_event", f"lactate, ase, {day_of('onset_date')}, onset_type")


@example(0, arrives=noon(0), specimen=70011)
@example(NO_ROW, arrives=None, specimen=70011)
@example(NO_ROW, arrives=noon(0), specimen=70079)
def test_a_blood_culture_in_the_emergency_department_counts(stay, arrives, specimen):
    stay.amend("admissions", edregtime=stay.time(arrives))
    stay.culture(noon(0), spec_itemid=specimen)
    return stay.value("adult_sepsis_event", day_of("culture_date"))
