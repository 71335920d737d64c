"""What SOFA reads of CLIF's tables. The bands are the shared rule's, and are tested with it."""

from support.cases import clif_example
from support.clif_patients import ClifStay

ORGANS = ("respiration", "coagulation", "liver", "cardiovascular", "cns", "renal")


@clif_example((0, 48, 49), entry=0, leaves=48)
@clif_example((1, 11, 11), entry=0.1, leaves=10.1)
@clif_example((1, 1, 1), entry=0.1, leaves=0.9)
def test_the_hours_run_from_entry_to_exit(cohort, entry, leaves):
    stay = ClifStay(cohort, length=0)
    stay.location("icu", entry, leaves)
    return stay.value("clif_sofa", "min(endtime), max(endtime), count(*)")


@clif_example(31, measured=[5, 30.5])
@clif_example(0, measured=[-3])
def test_a_stay_that_has_not_ended_runs_to_its_last_measurement(clif_stay, measured):
    clif_stay.amend("clif_adt", out_dttm=None)
    clif_stay.amend("clif_hospitalization", discharge_dttm=None)
    for at in measured:
        clif_stay.vital("map", 80, at)
    return clif_stay.value("clif_sofa", "max(hr)")


@clif_example([(3, 2)])
def test_a_result_counts_from_its_collection(clif_stay):
    clif_stay.lab("platelet_count", 60, at=2.5, resulted=5)
    return clif_stay.values("clif_sofa", "hr, coagulation", "coagulation is not null")


@clif_example(4, specimen="blood/plasma/serum", creatinine=40)
@clif_example(None, specimen="Urine", creatinine=40)
@clif_example(None, specimen="csf", creatinine=40)
@clif_example(None, specimen=None, creatinine=999999)
def test_only_a_believable_result_in_blood_scores(clif_stay, specimen, creatinine):
    clif_stay.lab("creatinine", creatinine, at=1, lab_specimen_category=specimen)
    return clif_stay.value("clif_first_day_sofa", "renal")


@clif_example(72, pressures=[64, 80])
@clif_example(72, pressures=[64, 64, 80])
@clif_example(80, pressures=[-27, 80, 801])
def test_pressures_at_one_time_are_averaged(clif_stay, pressures):
    for pressure in pressures:
        clif_stay.vital("map", pressure, at=1)
    return clif_stay.value("clif_sofa", "meanbp_min", "hr = 1")


@clif_example((2, 1), at=-6)
@clif_example((None, None), at=-6.02)
@clif_example((2, None), at=24)
def test_the_first_day_has_the_ward_s_results_but_not_its_later_pressures(cohort, at):
    stay = ClifStay(cohort, length=10)
    stay.lab("bilirubin_total", 3, at)
    stay.vital("map", 60, at)
    return stay.value("clif_first_day_sofa", "liver, cardiovascular")


@clif_example(None)
def test_another_hospitalization_s_result_does_not_score(clif_stay, cohort):
    clif_stay.lab("platelet_count", 10, at=47)
    return ClifStay(cohort, after=clif_stay, later=50).value("clif_first_day_sofa", "coagulation")


def failing(stay, without):
    """Every organ fails, as far as the hospital's tables can show."""
    charting = {
        "respiratory_support": lambda: [stay.support("IMV", at, fio2_set=0.8) for at in (0, 6)],
        "labs": lambda: [
            stay.lab(category, value, at=2)
            for category, value in (
                ("po2_arterial", 60),
                ("platelet_count", 40),
                ("bilirubin_total", 2),
                ("creatinine", 1.2),
            )
        ],
        "vitals": lambda: stay.vital("map", 60, at=2),
        "infusions": lambda: stay.infusion("norepinephrine", 0.2, at=1),
        "assessments": lambda: stay.assess("gcs_total", 8, at=2),
        "output": lambda: [stay.urine(30, at) for at in range(2, 25, 2)],
    }
    for table in charting.keys() - without:
        charting[table]()


@clif_example((4, 3, 2, 4, 3, 3), without=[])
@clif_example((None, 3, 2, 4, 3, 3), without=["respiratory_support"])
@clif_example((None, None, None, 4, 3, 3), without=["labs"])
@clif_example((4, 3, 2, 1, 3, 3), without=["infusions"])
@clif_example((4, 3, 2, 4, 3, 3), without=["vitals"])
@clif_example((4, 3, 2, None, 3, 3), without=["vitals", "infusions"])
@clif_example((4, 3, 2, 4, None, 3), without=["assessments"])
@clif_example((4, 3, 2, 4, 3, 1), without=["output"])
def test_an_absent_table_leaves_its_organs_unscored(cohort, without):
    stay = ClifStay(cohort, weight=None if "vitals" in without else 80)
    failing(stay, without)
    return stay.value("clif_first_day_sofa", ", ".join(ORGANS))


@clif_example((19, 1, 1, 1, 1, 1, 1), without=[])
@clif_example((3, 0, 0, 0, 0, 0, 1), without=["labs", "vitals", "infusions", "assessments"])
def test_the_hourly_total_says_which_organs_were_measured(cohort, without):
    stay = ClifStay(cohort, weight=None if "vitals" in without else 80)
    failing(stay, without)
    return stay.value("clif_sofa", ", ".join(["sofa_24hours", *(f"{organ}_measured" for organ in ORGANS)]), "hr = 24")
