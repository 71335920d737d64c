"""Prescriptions, suspected infection and Sepsis-3."""

from support.cases import case
from support.patients import NO_ROW, PLATELETS

SUSPECTED = ("suspicion_of_infection", "suspected_infection")


@case(mimic_code=(0, None), corrected=(1, 2))
def test_a_culture_at_the_instant_of_the_antibiotic_counts(stay):
    stay.culture(at="10:00")
    stay.prescription("Vancomycin", "10:00")
    return stay.value("suspicion_of_infection", "suspected_infection, suspected_infection_time")


@case(both=120)
def test_a_culture_at_the_instant_of_the_antibiotic_counts_on_eicu(eicu_stay):
    eicu_stay.culture(at="10:00")
    eicu_stay.prescription("Vancomycin", "10:00")
    return eicu_stay.value("eicu_suspicion_of_infection", "culture_offset")


@case(drug="Ertapenem Sodium", route="IV", mimic_code=NO_ROW, corrected=1)
@case(drug="Daptomycin", route="IV", mimic_code=NO_ROW, corrected=1)
@case(drug="Imipenem-Cilastatin", route="iv drip", mimic_code=NO_ROW, corrected=1)
@case(drug="Sulfameth/Trimethoprim DS", route="PO/NG", both=1)
@case(drug="Fluconazole", route="PO", mimic_code=NO_ROW, corrected=1)
@case(drug="Mupirocin Nasal Ointment 2%", route="NU", mimic_code=1, corrected=NO_ROW)
@case(drug="Neomycin Sulfate", route="PO", mimic_code=1, corrected=NO_ROW)
@case(drug="Vancomycin Antibiotic Lock", route="IV", mimic_code=1, corrected=NO_ROW)
@case(drug="Gentamicin Bladder Irrigation", route="IV", mimic_code=1, corrected=NO_ROW)
@case(drug="Ceftriaxone Graded Challenge", route="IV", mimic_code=1, corrected=NO_ROW)
@case(drug="Tobramycin Inhalation Soln", route="IH", mimic_code=1, corrected=NO_ROW)
@case(drug="Rifaximin", route="PO", both=NO_ROW)
def test_systemic_antibiotics_count_and_no_others(stay, drug, route):
    stay.culture(at=1)
    stay.prescription(drug, 2, route=route)
    return stay.value(*SUSPECTED)


@case(drug="ERTAPENEM 1 G", route="IVPB", mimic_code=0, corrected=1)
@case(drug="VANCOMYCIN", route="Intravenous", both=1)
@case(drug="NEOMYCIN", route="PO", mimic_code=1, corrected=0)
def test_the_same_drugs_count_on_eicu(eicu_stay, drug, route):
    eicu_stay.culture(at=1)
    eicu_stay.prescription(drug, 2, route=route)
    return eicu_stay.value("eicu_suspicion_of_infection", "count(*)")


@case(specimen="MRSA SCREEN", spec_itemid=70091, mimic_code=1, corrected=0)
@case(specimen="Staph aureus swab", spec_itemid=70059, mimic_code=1, corrected=0)
@case(specimen="SEROLOGY/BLOOD", spec_itemid=70017, mimic_code=1, corrected=0)
@case(specimen="POSTMORTEM CULTURE", spec_itemid=70055, mimic_code=1, corrected=0)
@case(specimen="SWAB", spec_itemid=70070, test_itemid=90115, mimic_code=1, corrected=0)
@case(specimen="SWAB", spec_itemid=70070, both=1)
@case(specimen="Rapid Respiratory Viral Screen & Culture", spec_itemid=70057, both=1)
@case(specimen="THROAT FOR STREP", spec_itemid=70002, both=1)
@case(specimen="BLOOD CULTURE", spec_itemid=None, test_itemid=None, both=1)
@case(specimen=None, mimic_code=0, corrected=1)
def test_diagnostic_cultures_count_and_no_others(stay, **culture):
    stay.culture(at=1, **culture)
    stay.prescription("CefazoLIN", 3)
    return stay.value(*SUSPECTED)


@case(mimic_code=("MRSA SCREEN", 1), corrected=("BLOOD CULTURE", 2))
def test_a_screen_does_not_hide_a_culture(stay):
    stay.culture(at=1, specimen="MRSA SCREEN", spec_itemid=70091)
    stay.culture(at=2)
    stay.prescription("CefazoLIN", 3)
    return stay.value("suspicion_of_infection", "specimen, suspected_infection_time")


@case(stop=117, mimic_code=NO_ROW, corrected=(-4, 4))
def test_treatment_that_began_before_icu_entry_counts(stay, stop):
    stay.culture(at=-4)
    stay.prescription("Vancomycin", -3, stop)
    stay.lab(PLATELETS, 10, at=1)
    return stay.value("sepsis3", "suspected_infection_time, sofa_score")


@case(both=NO_ROW)
def test_treatment_in_an_earlier_admission_does_not_count(cohort):
    first = cohort.stay(length=6)
    first.culture(at=1)
    first.prescription("Vancomycin", 2, 5)
    second = cohort.stay(after=first, later=12)
    second.lab(PLATELETS, 10, at=1)
    return second.value("sepsis3", "sofa_score")


@case(mimic_code=NO_ROW, corrected=(-240, 4))
def test_treatment_that_began_before_icu_entry_counts_on_eicu(eicu_stay):
    eicu_stay.culture(at=-4)
    eicu_stay.prescription("Vancomycin", -3, 117)
    eicu_stay.lab("platelets x 1000", 10, at=1)
    return eicu_stay.value("eicu_sepsis3", "suspected_infection_offset, sofa_score")


@case(model="acei", drug="Lisinopril", mimic_code=[1, 2, 3, 9], corrected=[1, 2, 3])
@case(model="arb", drug="Losartan", mimic_code=[1, 2, 3, 9], corrected=[1, 2, 3])
@case(model="nsaid", drug="Ibuprofen", mimic_code=[1, 2, 3, 9], corrected=[1, 2, 3])
@case(model="antibiotic", drug="Vancomycin", mimic_code=[1, 2, 3, 9], corrected=[1, 2, 3])
def test_an_order_that_stops_before_it_starts_is_dropped(stay, model, drug):
    for start, stop in ((1, 5), (2, 2), (3, None), (9, 8)):
        stay.prescription(drug, start, stop, route="PO")
    return stay.values(model, "starttime")


@case(mimic_code=NO_ROW, corrected="Ketorolac")
def test_ketorolac_is_an_nsaid(stay):
    stay.prescription("Ketorolac", 1)
    return stay.value("nsaid", "nsaid")


@case(mimic_code=[1, 2], corrected=[1])
def test_drug_type_is_tested_row_by_row(stay):
    stay.prescription("Vancomycin", 1, drug_type="MAIN")
    stay.prescription("Vancomycin", 2, drug_type="BASE")
    return stay.values("antibiotic", "starttime")


@case(site="Blood, Venipuncture", both=1)
@case(site=None, both=1)
def test_a_culture_counts_on_eicu_whatever_its_name(eicu_stay, site):
    eicu_stay.culture(at=1, site=site)
    eicu_stay.prescription("Vancomycin", 2)
    return eicu_stay.value("eicu_suspicion_of_infection", "suspected_infection")


@case(stop=1, mimic_code=1, corrected=0)
@case(stop=0, both=1)
def test_an_order_that_stops_before_it_starts_is_dropped_on_eicu(eicu_stay, stop):
    """An offset of 0 is an unknown time."""
    eicu_stay.prescription("Vancomycin", 2, stop)
    return eicu_stay.value("eicu_suspicion_of_infection", "count(*)")


@case(mimic_code=NO_ROW, corrected="Zestril")
def test_an_ace_inhibitor_is_known_by_its_brand(stay):
    stay.prescription("Zestril", 1, route="PO")
    return stay.value("acei", "acei")


@case(name="DOPamine 400 MG", flag="dopamine", mimic_code=0, corrected=1)
@case(name="NEOSYNEPHRINE", flag="phenylephrine", mimic_code=0, corrected=1)
def test_an_order_without_a_code_is_known_by_its_name(eicu_stay, name, flag):
    eicu_stay.prescription(name, 1)
    return eicu_stay.value("eicu_pivoted_med", flag)
