"""study.drugs on made-up patients of eICU. A stay lasts 48 hours, in an admission from hour -2 to 49."""

from support.cases import example
from support.patients import NO_ROW, Cohort
from support.source_rows import SourceRebuilder

DRUGS = "study_drugs"
METHYLPREDNISOLONE_CODE = 2876


def prescribe(stay, name="LASIX 20 MG VIAL", start=1, stop=30, **columns):
    stay.prescription(name, start, stop)
    stay.amend("medication", **{"dosage": "40 mg", "frequency": "BID", "prn": "No"} | columns)


def transferred(cohort):
    """Two stays of one admission. The second begins as the first ends, at its hour 48."""
    first, second = cohort.eicu_stay(), cohort.eicu_stay()
    first.amend("patient", hospitaldischargeoffset=first.time(97))
    second.amend("patient", patienthealthsystemstayid=first.ids["patientunitstayid"], hospitaladmitoffset=-50 * 60)
    return first, second


@example("methylprednisolone", name=None)
@example("furosemide", name="Lasix")
@example(NO_ROW, name="Acetaminophen")
def test_the_name_decides_before_the_code(eicu_stay, name):
    prescribe(eicu_stay, name, drughiclseqno=METHYLPREDNISOLONE_CODE)
    return eicu_stay.value(DRUGS, "drug")


@example(40, dosage="40 3")
@example(1000, dosage="1,000 MG")
@example(500, dosage=".5 g")
@example(2.5, dosage="2.5mg")
@example(None, dosage="2,5 mg")
@example(None, dosage="40")
@example(None, dosage="20-40 mg")
@example(None, dosage="1 mg/kg")
@example(None, dosage="4 mL")
@example(None, dosage="PYXIS")
def test_a_dosage_is_a_number_and_a_unit(eicu_stay, dosage):
    prescribe(eicu_stay, dosage=dosage)
    return eicu_stay.value(DRUGS, "dose")


@example((30, 40, 4), order={"frequency": "Every 6 hours"})
@example((30, 40, None), order={"frequency": "Q0H"})
@example((1, 40, None), order={"frequency": "Once X1", "stop": -1})
@example((1, None, None), order={"frequency": "Pyxis"})
@example((30, None, None), order={"frequency": "Continuous"})
@example((None, 40, 2), order={"start": -1, "stop": 0})
@example((None, 40, 2), order={"stop": 0.5})
@example(NO_ROW, order={"drugordercancelled": "Yes"})
@example(NO_ROW, order={"prn": "Yes"})
@example(NO_ROW, order={"frequency": "Q4H PRN"})
@example((30, 40, None), {"as_needed_orders": "kept"}, order={"prn": "Yes"})
def test_an_order(eicu_stay, order):
    prescribe(eicu_stay, **order)
    return eicu_stay.value(DRUGS, "end_hour, dose, doses_per_day")


@example([2], dosage="40 mg")
@example([2, 3], dosage="20 mg")
def test_a_repeated_order_counts_once_from_its_first_entry(eicu_stay, dosage):
    prescribe(eicu_stay, drugorderoffset=180, dosage=dosage)
    prescribe(eicu_stay, drugorderoffset=120)
    return eicu_stay.values(DRUGS, "recorded_hour")


@example(("transdermal", None, None))
def test_a_patch_has_no_dose(eicu_stay):
    prescribe(eicu_stay, "Fentanyl", dosage="25 mcg", routeadmin="TD")
    return eicu_stay.value(DRUGS, "route, dose, equivalent_dose")


@example([(1, 2, 2), (2, 6, 16), (10, 11, 1), (46, 48, 2)])
def test_a_rate_holds_for_at_most_four_hours(eicu_stay):
    for at, rate in {1: 2, 2: 4, 10: 1, 11: 0, 46: 1}.items():
        eicu_stay.infusion("Midazolam (mg/hr)", rate, at)
    return eicu_stay.values(DRUGS, "start_hour, end_hour, dose")


@example(192, name="Propofol (mcg/kg/min)", weight=None)
@example(240, name="Propofol (mcg/kg/min)", weight=100)
@example(None, name="Propofol (mg/kg/min)", weight=None)
@example(None, name="Propofol (ml/hr)", weight=None)
@example(None, name="Propofol", weight=None)
@example(2400, name="Labetalol (mg/min)", weight=None)
@example(40, name="Heparin (units/hr)", weight=None)
def test_an_infusion_s_dose_is_that_of_its_interval(eicu_stay, name, weight):
    eicu_stay.infusion(name, 10, 1)
    eicu_stay.amend("infusiondrug", patientweight=weight)
    return eicu_stay.value(DRUGS, "dose")


@example(8)
def test_of_two_readings_at_once_the_one_with_a_dose_counts(eicu_stay):
    eicu_stay.infusion("Midazolam (mg/hr)", 2, 1)
    eicu_stay.infusion("Midazolam (ml/hr)", 20, 1)
    return eicu_stay.value(DRUGS, "dose")


@example([(-2, -1), (-1, 3)])
def test_an_infusion_runs_through_a_transfer_once(cohort):
    first, second = transferred(cohort)
    first.infusion("Midazolam (mg/hr)", 2, 46)
    second.infusion("Midazolam (mg/hr)", 2, -1)
    return second.values(DRUGS, "start_hour, end_hour")


@example((49, 78))
def test_an_order_goes_to_the_admission_s_other_stay(cohort):
    first, second = transferred(cohort)
    prescribe(second)
    return first.value(DRUGS, "start_hour, end_hour")


@example(["infusion"], start=5)
@example(["infusion", "order"], start=5.1)
def test_an_order_gives_way_to_an_infusion(eicu_stay, start):
    eicu_stay.infusion("Furosemide (mg/hr)", 5, 1)
    prescribe(eicu_stay, start=start)
    return eicu_stay.values(DRUGS, "evidence")


@example(("red_cells", 11), label="pRBCs", volume=11)
@example(("red_cells", None), label="pRBCs", volume=10)
@example(NO_ROW, label="pRBCs", volume=0)
@example(("platelets", 250), label="Volume-Transfuse platelet pheresis", volume=250)
@example(NO_ROW, label="Plasma-Lyte", volume=250)
@example(("albumin", 25), label="albumin human 25 % injection 12.5 g", volume=100)
@example(("albumin", 5), label="5% Albumin 250 ml", volume=100)
@example(("albumin", None), label="Albumin Intake", volume=100)
def test_blood_and_albumin_are_on_the_flowsheet(eicu_stay, label, volume):
    eicu_stay.flowsheet(f"Intake (ml)|Blood Products (ml)|{label}", volume, 1)
    return eicu_stay.value(DRUGS, "drug, dose")


def test_a_hospital_charts_blood_if_any_of_its_stays_has_some():
    cohort = Cohort()
    transfused, beside, elsewhere = (cohort.eicu_stay() for _ in range(3))
    elsewhere.amend("patient", hospitalid=2)
    transfused.flowsheet("Intake (ml)|Blood Products (ml)|FFP", 250, 1)
    elsewhere.flowsheet("Intake (ml)|Colloids (ml)|5% Albumin", 250, 1)
    tables = SourceRebuilder(cohort.rows).under("corrected")

    flags = [stay.value("eicu_study_drug_feeds", "hospital_charts_blood") for stay in (transfused, beside, elsewhere)]

    assert [flag.answer(tables) for flag in flags] == [1, 1, 0]


def test_each_row_that_is_left_out_is_counted_once():
    cohort = Cohort()
    first, _ = transferred(cohort)
    for order in ({}, {}, {}, {"prn": "Yes"}, {"drugordercancelled": "Yes"}, {"routeadmin": "NEB"}, {"start": -27}):
        prescribe(first, **order)
    tables = SourceRebuilder(cohort.rows).under("corrected")

    counted = tables.query("select reason, rejected_rows from {{ ref('rejected_drugs') }} where name = 'furosemide'")

    assert dict(counted) == {
        "repeat": 2,
        "as needed": 1,
        "cancelled": 1,
        "not systemic": 1,
        "outside the admission of any ICU stay": 1,
    }
