"""What SOFA-2 takes to hold at one time: the GCS before sedation, the criteria for dialysis, and urine rates."""

from support.cases import case, example
from support.patients import CREATININE

DAY_1 = "icu_day = 1"
PROPOFOL, POTASSIUM, GAS_POTASSIUM, BICARBONATE, THEATRE_URINE = 222168, 50971, 50822, 50882, 226627


@example([(1, 0), (2, 0)], at=5.95)
@example([(1, 0), (2, 0)], at=4)
@example([(1, 4), (2, 0)], at=3.95)
@example([(1, 1), (2, 1)], at=5.95, testable_at=1)
@example([(1, 4), (2, 1)], at=3, testable_at=1)
@example([(1, 4), (2, 4)], at=5.95, verbal=1)
def test_only_a_testable_gcs_is_the_one_before_sedation(stay, at, testable_at=None, verbal=None):
    if testable_at:
        stay.gcs(3, 5, 6, testable_at)
    stay.gcs(1, verbal, 1, at)
    stay.infusion(PROPOFOL, 30, 6, 48)
    stay.gcs(1, None, 1, 10)
    stay.gcs(1, None, 1, 30)
    return stay.values("sofa2", "icu_day, brain")


@example(2, other=4.1, at=5)
@example(2, other=4.1, at=4)
@example(2, other=4.1, at=6, itemid=GAS_POTASSIUM)
@example(4, other=4.1, at=6.05)
@example(4, other=6.5, at=5)
@example(4, other=5.5, at=5.5, potassium=6.5)
@example(2, other=5.4, at=5.5, potassium=6.5)
@example(2, other=5.9, at=5, potassium=6.1)
def test_a_contradicted_potassium_does_not_count(stay, other, at, itemid=POTASSIUM, potassium=8.3):
    stay.lab(CREATININE, 2.2, 5)
    stay.lab(POTASSIUM, potassium, 5)
    stay.lab(itemid, other, at)
    return stay.value("sofa2", "kidney", DAY_1)


@example(2, comment="Hemolysis falsely elevates this test.")
@example(4, comment="Specimen not hemolyzed.")
def test_a_haemolysed_potassium_does_not_count(stay, comment):
    stay.lab(CREATININE, 2.2, 5)
    stay.lab(POTASSIUM, 6.8, 5, comments=comment)
    return stay.value("sofa2", "kidney", DAY_1)


@example([], creatinines={2: 0.8, 20: 1.5}, potassiums={2: 6.5, 20: 4})
@example([], creatinines={2: 1.5, 10: 1.0}, potassiums={12: 6.5})
@example([1], creatinines={8: 1.5}, potassiums={2: 6.5})
@example([], creatinines={8.05: 1.5}, potassiums={2: 6.5})
@example([], creatinines={8: 1.5}, potassiums={2: 6.5, 5: 5})
@example([2], creatinines={2: 1.5}, potassiums={26: 6.5})
@example([], creatinines={2: 1.5}, potassiums={26.05: 6.5})
@example([1], creatinines={23: 1.5, 25: 1.5}, potassiums={23: 6.5})
def test_creatinine_and_potassium_must_hold_at_one_time(stay, creatinines, potassiums):
    for itemid, results in ((CREATININE, creatinines), (POTASSIUM, potassiums)):
        for at, value in results.items():
            stay.lab(itemid, value, at)
    return stay.values("sofa2", "icu_day", "kidney = 4 and kidney_source = 'measured'")


@example(4, ph=7.2, bicarbonate=12, at=8)
@example(1, ph=7.2, bicarbonate=12, at=8.05)
@example(1, ph=7.21, bicarbonate=12, at=2)
@example(1, ph=7.2, bicarbonate=13, at=2)
def test_the_acidosis_must_hold_at_one_time(stay, ph, bicarbonate, at):
    stay.lab(CREATININE, 1.5, 2)
    stay.gas(2, po2=90, ph=ph)
    stay.lab(BICARBONATE, bicarbonate, at)
    return stay.value("sofa2", "kidney", DAY_1)


@example(1, at=1)
@example(4, at=4)
@example(4, at=8.5)
@example(1, at=9)
def test_oliguria_and_potassium_must_hold_at_one_time(stay, at):
    stay.urine(10, *range(2, 9))
    stay.urine(300, *range(9, 20))
    stay.lab(POTASSIUM, 6.5, at)
    return stay.value("sofa2", "kidney", DAY_1)


@example(0, resumed=61)
@example(0, resumed=36.05)
@example(3, resumed=36)
def test_days_without_charting_are_not_anuria(cohort, resumed):
    stay = cohort.stay(length=96)
    stay.urine(80, *range(1, 13), *(resumed + hour for hour in range(30)))
    return stay.value("sofa2", "max(kidney)")


@case(mimic_code=1, corrected=0)
def test_urine_from_theatre_counts(stay):
    stay.urine(60, *range(1, 11), *range(17, 24))
    stay.output(THEATRE_URINE, 500, 16)
    return stay.value("sofa2", "least(kidney, 1)", DAY_1)


@case(mimic_code=(0.2083, 0.2292), corrected=(0.25, 0.25))
def test_a_rejected_volume_takes_its_time_with_it(stay):
    stay.urine(20, *range(1, 8), *range(9, 17))
    stay.urine(40_000, 8)
    return stay.value("sofa2_kidney", "urine_6h, urine_12h", DAY_1)
