"""study.drugs on made-up patients of MIMIC-IV. A stay lasts 48 hours, in an admission from hour -2 to 49."""

from support.cases import example
from support.patients import NO_ROW

FUROSEMIDE, FENTANYL, HEPARIN_PROPHYLAXIS, ALBUMIN_25, ALBUMIN_5 = 221794, 225942, 225975, 220862, 220864
DRUGS = "study_drugs"


def chart_dose(stay, name, at, parts=("40",), unit="mg", event="Administered", route="IV", **more):
    emar_id = f"{stay.ids['subject_id']}-{next(stay.cohort.ids)}"
    row = {"emar_id": emar_id, "charttime": stay.time(at), "medication": name, "event_txt": event}
    stay.add("emar", **row | more)
    stay.add("emar_detail", emar_id=emar_id, route=route)
    for number, part in enumerate(parts, start=1):
        stay.add(
            "emar_detail", emar_id=emar_id, parent_field_ordinal=f"1.{number}", dose_given=part, dose_given_unit=unit
        )


def push(stay, itemid, at, amount=40, unit="mg", category="05-Med Bolus", **more):
    stay.intake(amount, at, at + 1 / 60, category, unit, itemid)
    stay.amend("inputevents", **more)


def prescribe(stay, name, start=1, stop=30, route="IV", dose="40", unit="mg", frequency="BID"):
    pharmacy_id = next(stay.cohort.ids)
    stay.prescription(name, start, stop, route)
    stay.amend("prescriptions", pharmacy_id=pharmacy_id, dose_val_rx=dose, dose_unit_rx=unit)
    stay.add("pharmacy", pharmacy_id=pharmacy_id, frequency=frequency)
    return pharmacy_id


@example(("infusion", 1, 3, "iv", 250, "mcg", 75), itemid=FENTANYL, amount=0.25, unit="mg", rate=125)
@example(("administration", 1, 1, "iv", 40, "mg", 80), itemid=FUROSEMIDE, amount=40, unit="mg", rate=None)
@example(("infusion", 1, 3, "iv", 25, "g", None), itemid=ALBUMIN_25, amount=100, unit="ml", rate=50)
@example(("infusion", 1, 3, "iv", 5, "g", None), itemid=ALBUMIN_5, amount=100, unit="ml", rate=50)
@example(NO_ROW, itemid=FUROSEMIDE, amount=0, unit="mg", rate=None)
def test_an_input_is_in_the_drug_s_unit(stay, itemid, amount, unit, rate):
    push(stay, itemid, 1, amount, unit, rate=rate, endtime=stay.time(3))
    return stay.value(DRUGS, "evidence, start_hour, end_hour, route, dose, unit, equivalent_dose")


@example(("heparin", "sc", None))
def test_prophylaxis_has_a_route_but_no_dose(stay):
    push(stay, HEPARIN_PROPHYLAXIS, 1, amount=1, unit="dose", category="11-Prophylaxis (Non IV)")
    return stay.value(DRUGS, "drug, route, dose")


@example(80, parts=("40", "40"))
@example(1000, parts=("1,000",))
@example(40, parts=("40", None))
@example(None, parts=("40", "___"))
@example(None, parts=())
@example(NO_ROW, parts=("0",))
def test_the_vials_of_a_dose_are_added(stay, parts):
    chart_dose(stay, "Furosemide", 1, parts)
    return stay.value(DRUGS, "dose")


@example(("administration", 1, 40), event="Delayed Administered", at=1)
@example(("administration", 1, 40), event=None, at=1)
@example(NO_ROW, event="Not Given", at=1)
@example(NO_ROW, event="Confirmed", at=1)
@example(("infusion", None, None), event="Started", at=-1)
@example(NO_ROW, event="Started", at=0)
@example(("infusion", None, None), event="Restarted", at=48)
def test_which_events_show_a_drug(stay, event, at):
    chart_dose(stay, "Furosemide", at, event=event)
    return stay.value(DRUGS, "evidence, end_hour, dose")


@example(NO_ROW)
def test_an_event_without_text_needs_a_dose(stay):
    chart_dose(stay, "Furosemide", 1, parts=(), event=None)
    return stay.value(DRUGS, "evidence")


@example("enteral", prescribed="PO/NG")
@example("iv", prescribed=None)
@example(NO_ROW, prescribed="ED")
def test_the_prescription_s_route_comes_first(stay, prescribed):
    chart_dose(stay, "Morphine", 1, route="IV", pharmacy_id=prescribe(stay, "Morphine", route=prescribed))
    return stay.value(DRUGS, "route", "evidence = 'administration'")


@example([1], given="09:00", event="Administered", route="IV")
@example([0.9833, 2], given="08:59", event="Administered", route="IV")
@example([3], given="11:00", event="Administered", route="IV")
@example([2, 3.0167], given="11:01", event="Administered", route="IV")
@example([2], given="10:10", event="Not Given", route="IV")
@example([2], given="10:10", event="Administered", route="IH")
def test_a_push_in_both_tables_counts_once(stay, given, event, route):
    push(stay, FUROSEMIDE, 2)
    chart_dose(stay, "Furosemide", given, event=event, route=route)
    return stay.values(DRUGS, "start_hour")


@example(12.5, at=-1)
@example(NO_ROW, at=1)
def test_albumin_in_the_icu_is_left_to_the_inputs(stay, at):
    chart_dose(stay, "Albumin 25% (12.5g / 50mL)", at, parts=("50",), unit="mL")
    return stay.value(DRUGS, "dose")


@example([-26, 49], {})
@example([49], {"emergency_hours": 0})
def test_a_dose_belongs_to_the_stay_by_its_time(stay):
    for at in (-26.1, -26, 49, 49.1):
        chart_dose(stay, "Furosemide", at, hadm_id=None)
    return stay.values(DRUGS, "start_hour")


@example((-99, -98.5))
def test_an_input_goes_to_the_admission_s_other_stay(cohort):
    first = cohort.stay()
    second = cohort.stay(after=first, later=100)
    second.amend("admissions", admittime=first.time(-2))
    push(first, FUROSEMIDE, 1, storetime=first.time(1.5))
    return second.value(DRUGS, "start_hour, recorded_hour")


@example((1, 30, 40, 2), order={})
@example((1, 49, 40, 2), order={"stop": 100})
@example((1, None, 40, 2), order={"stop": 0})
@example((1, 1, 40, None), order={"frequency": "ONCE"})
@example((1, 30, 40, 3), order={"frequency": "Q 8H"})
@example((1, 30, 40, None), order={"frequency": "ASDIR"})
@example((1, 30, None, 2), order={"dose": "2-4"})
@example((1, 30, None, 2), order={"dose": "0"})
@example((1, 30, None, 2), order={"unit": "TAB"})
@example((1, 30, None, 2), order={"route": "IV DRIP"})
@example((1, 30, None, 2), order={"route": "IVPCA"})
@example(NO_ROW, order={"frequency": "Q4H:PRN"})
@example((1, 30, 40, None), {"as_needed_orders": "kept"}, order={"frequency": "Q4H:PRN"})
def test_an_order(stay, order):
    prescribe(stay, "Morphine Sulfate", **order)
    return stay.value(DRUGS, "start_hour, end_hour, dose, doses_per_day")


@example(("methylprednisolone", 200), name="MethylPREDNISolone Sodium Succ", route="IV")
@example(("prednisolone", 160), name="PrednisoLONE", route=None)
@example(("morphine", None), name="Morphine", route=None)
@example(("morphine", None), name="Morphine", route="PR")
@example(NO_ROW, name="Hydrocortisone", route="PR")
@example(NO_ROW, name="Hydrocortisone Cream 1%", route=None)
@example(NO_ROW, name="Heparin Dwell (1000 Units/mL)", route="IV")
@example(NO_ROW, name="Nystatin", route="PO")
def test_names_and_routes(stay, name, route):
    prescribe(stay, name, route=route)
    return stay.value(DRUGS, "drug, equivalent_dose")


@example([(-1, 49)], rows_in_icu=0, on_ward=False)
@example([(0, 48)], rows_in_icu=0, on_ward=True)
@example([(0, 48)], rows_in_icu=19, on_ward=False)
@example([], rows_in_icu=20, on_ward=False)
def test_orders_stand_in_where_doses_are_not_charted(stay, rows_in_icu, on_ward):
    prescribe(stay, "Furosemide", -1, 49)
    for at in [*range(rows_in_icu), *([-1] if on_ward else [])]:
        chart_dose(stay, "Acetaminophen", at)
    return stay.values(DRUGS, "start_hour, end_hour")


@example(0, rows=19)
@example(1, rows=20)
def test_doses_are_charted_from_ten_rows_a_day(stay, rows):
    for at in range(rows):
        chart_dose(stay, "Acetaminophen", at)
    return stay.value("study_stays", "doses_charted")


@example(["administration"], at=30, route="IV")
@example(["administration", "order"], at=31, route="IV")
@example(["administration", "order"], at=5, route="PO")
def test_an_order_gives_way_to_a_dose_given(stay, at, route):
    prescribe(stay, "Furosemide", 1, 30, route)
    push(stay, FUROSEMIDE, at)
    return stay.values(DRUGS, "evidence")
