"""SOFA-2 for each ICU day."""

from support.cases import example
from support.patients import BILIRUBIN, CREATININE, FIO2, MEAN_PRESSURE, PLATELETS, SPO2

DAY_1 = "icu_day = 1"
PROPOFOL, POTASSIUM = 222168, 50971


@example(2, drugs=[("norepinephrine", 0.2003, 1, 4)])
@example(3, drugs=[("norepinephrine", 0.2003, 1, 4), ("vasopressin", 2.4, 1, 4)])
@example(2, drugs=[("norepinephrine", 0.2003, 1, 4), ("vasopressin", 2.4, 4, 7)])
@example(1, drugs=[("norepinephrine", 0.5, 1, "09:40")])
@example(3, drugs=[("norepinephrine", 0.001, 1, 4), (227692, 1, 1, 4)])
@example(4, drugs=[("norepinephrine", 0.3, 1, 4), ("epinephrine", 0.11, 2, 3)])
@example(2, drugs=[("dopamine", 20.04, 1, 4)])
@example(4, drugs=[("dopamine", 21, 1, 4), ("dopamine", 20, 2, 3)])
def test_drugs_combine_only_while_they_run_together(stay, drugs):
    stay.chart(MEAN_PRESSURE, 65, 1)
    for drug in drugs:
        stay.infusion(*drug)
    return stay.value("sofa2", "cardiovascular", DAY_1)


@example((2, 0), po2=70, device="Face tent")
@example((3, 0), po2=70, device="High flow nasal cannula")
@example((4, 4), po2=175, circuit="VA")
@example((4, 0), po2=175, circuit="VV")
@example((0, 0), po2=175)
def test_respiratory_support(stay, po2, device="Face tent", circuit="---"):
    stay.support(1, 3, device=device, flow=40)
    stay.gas(2, po2=po2, fio2=50)
    stay.chart(229268, circuit, 2)
    return stay.value("sofa2", "respiratory, cardiovascular", DAY_1)


@example(2, readings={2: 95, 5: 95})
@example(0, readings={2: 95, 5.02: 95, 3: 98})
@example(0, {"sofa2_spo2_fallback": "false"}, readings={2: 95, 5: 95})
def test_two_saturations_stand_in_for_a_gas(stay, readings):
    stay.chart(FIO2, 40, 1)
    for at, spo2 in readings.items():
        stay.chart(SPO2, spo2, at)
    return stay.value("sofa2", "respiratory", DAY_1)


@example([(1, 1), (2, 1)], assessed=True, until=48)
@example([(1, 0), (2, 0)], assessed=False, until=48)
@example([(1, 1), (2, 1)], assessed=True, until=28)
@example([(1, 1), (2, 4)], assessed=True, until=27)
@example([(1, 1), (2, 1)], {"sofa2_sedation_washout_hours": 12}, assessed=True, until=27)
def test_sedation_keeps_the_earlier_score(stay, assessed, until):
    if assessed:
        stay.gcs(3, 4, 6, 2)
    stay.infusion(PROPOFOL, 30, 2, until)
    stay.gcs(1, None, 1, 10)
    stay.gcs(1, None, 1, 30)
    return stay.values("sofa2", "icu_day, brain")


@example([(1, 0), (2, 1)])
@example([(1, 1), (2, 1)], {"sofa2_delirium_needs_screen": "false"})
def test_treated_delirium(stay):
    stay.prescription("QUEtiapine Fumarate", 1)
    stay.chart(228332, "Positive", 30)
    return stay.values("sofa2", "icu_day, brain")


@example([(1, 3, "measured"), (2, 3, "carried")], at=24)
@example([(1, 3, "measured"), (2, 0, "assumed")], {"sofa2_missing": "zero"}, at=24)
@example([(1, 3, "measured"), (2, 3, "carried")], at=-6)
@example([(1, 0, "assumed"), (2, 0, "assumed")], {"sofa2_lookback_hours": 0}, at=-6)
def test_an_organ_without_data(stay, at):
    stay.lab(PLATELETS, 80, at)
    return stay.values("sofa2", "icu_day, hemostasis, hemostasis_source", "liver = 0 and liver_source = 'assumed'")


@example(2, potassium=5.9)
@example(4, potassium=6.0)
@example(2, {"sofa2_dialysis_criteria": "off"}, potassium=6.0)
@example(4, {"sofa2_dialysis_criteria": "and"}, potassium=6.0)
@example(2, {"sofa2_dialysis_criteria": "and"}, potassium=6.0, creatinine=1.2)
@example(4, potassium=6.0, creatinine=1.2)
def test_oliguria_and_the_criteria_for_dialysis(stay, potassium, creatinine=1.3):
    stay.urine(200, 1)
    stay.urine(100, 14)
    stay.lab(CREATININE, creatinine, 5)
    stay.lab(POTASSIUM, potassium, 5)
    return stay.value("sofa2", "kidney", DAY_1)


@example([1, 2, 3, 4])
@example([1, 2], {"sofa2_dialysis_hold_hours": 24})
def test_intermittent_dialysis_is_held_from_its_start(cohort):
    stay = cohort.stay(length=144)
    stay.procedure(225441, 2, 60)
    return stay.values("sofa2", "icu_day", "kidney = 4 and kidney_source = 'measured'")


@example((0, 0, 0), bilirubin=1.2, creatinine=1.2, platelets=151)
@example((1, 1, 1), bilirubin=3, creatinine=2, platelets=150)
@example((2, 2, 2), bilirubin=6, creatinine=3.5, platelets=100)
@example((3, 3, 3), bilirubin=12, creatinine=3.6, platelets=51)
@example((4, 3, 4), bilirubin=12.1, creatinine=9, platelets=50)
def test_laboratory_cut_offs(stay, bilirubin, creatinine, platelets):
    for itemid, value in {BILIRUBIN: bilirubin, CREATININE: creatinine, PLATELETS: platelets}.items():
        stay.lab(itemid, value, 1)
    return stay.value("sofa2", "liver, kidney, hemostasis", DAY_1)


@example((0, 4, 0), itemid=220120, value="1:1")
@example((0, 4, 0), itemid=228154, value=3)
@example((0, 0, 0), itemid=228154, value=0)
@example((0, 0, 0), itemid=228867, value="Walker")
@example((4, 0, 0), itemid=229270, value=3)
@example((0, 0, 4), itemid=227290, value="CVVHDF")
@example((0, 0, 4), itemid=226499, value=0)
@example((0, 0, 4), itemid=225126, value=1)
@example((0, 0, 0), itemid=225126, value=0)
def test_charted_organ_support(stay, itemid, value):
    stay.chart(itemid, value, 1)
    stay.diagnosis("N186")
    return stay.value("sofa2", "respiratory, cardiovascular, kidney", DAY_1)


@example(1, device="Nasal cannula", flow=3)
@example(2, device="Nasal cannula", flow=15)
@example(0, device="None", flow=None)
def test_the_device_gives_an_fio2(stay, device, flow):
    stay.support(1, device=device, flow=flow)
    stay.chart(SPO2, 96, 1)
    stay.chart(SPO2, 96, 2)
    return stay.value("sofa2", "respiratory", DAY_1)
