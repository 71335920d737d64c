from support.cases import example
from support.patients import NO_ROW

RASS, RASS_GOAL, SCREEN = 228096, 228299, 228332
SEDATION, DELIRIUM = "Sedation Scale/Score/Goal", "Delirium Scale/Score"
MINUTE = 1 / 60


def score(stay, label, scale, value, at):
    kind = label.split()[0]
    stay.chart(label, value, at, name=f"{kind} Score", category="Scores")
    if scale:
        stay.chart(label, scale, at, name=f"{kind} Scale", category="Scores")


@example(("delirium", -5, -1), icdsc=4)
@example(("coma", -5, -1), icdsc=3)
@example(("normal", -5, -1), {"coma_day": "all"}, icdsc=3)
@example(("delirium", -5, -1), icdsc=8)
@example(("not_assessed", -5, -1), {"coma_day": "all"}, icdsc=9)
def test_delirium_outranks_coma_and_coma_a_negative_screen(eicu_stay, icdsc):
    score(eicu_stay, SEDATION, "RASS", -5, at=2)
    score(eicu_stay, SEDATION, "RASS", -1, at=10)
    score(eicu_stay, DELIRIUM, "ICDSC", icdsc, at=10)
    return eicu_stay.value("eicu_delirium_daily", "status, rass_min, rass_max", "icu_day = 1")


@example("delirium", scale="CAM-ICU", value="YES")
@example("normal", scale="CAM-ICU", value="no")
@example("not_assessed", scale="CAM-ICU", value="N/A")
@example("not_assessed", scale="CAM-ICU", value=5)
@example("not_assessed", scale="ICDSC", value="Yes")
@example("not_assessed", scale="NEECHAM", value=5)
@example("not_assessed", scale=None, value="Yes")
def test_an_eicu_screen_is_read_by_its_scale(eicu_stay, scale, value):
    score(eicu_stay, DELIRIUM, scale, value, at=10)
    eicu_stay.chart("Symptoms of Delirium Present", "Yes", 11, "Value", "Other Vital Signs and Infusions")
    return eicu_stay.value("eicu_delirium_daily", "status", "icu_day = 1")


@example((-4, 2), scale="SAS")
@example((-5, 2), scale="RASS")
def test_eicu_has_rass_under_three_labels(eicu_stay, scale):
    score(eicu_stay, SEDATION, scale, -5, at=1)
    eicu_stay.chart("RASS", -4, 2, "Value", "Other Vital Signs and Infusions")
    eicu_stay.chart("SEDATION SCORE", 2, 3, "Value", "Other Vital Signs and Infusions")
    eicu_stay.chart("SEDATION SCORE", 5, 4, "Value", "Other Vital Signs and Infusions")
    return eicu_stay.value("eicu_delirium_daily", "rass_min, rass_max", "icu_day = 1")


@example("coma", rass=[-4])
@example("coma", rass=[-4, 0])
@example("delirium", rass=[-3])
@example("delirium", rass=[-6])
def test_a_screen_beside_a_deep_rass_is_ignored(stay, rass):
    for value in rass:
        stay.chart(RASS, value, 5)
    stay.chart(RASS_GOAL, -5, 5)
    stay.chart(SCREEN, "Positive", 5)
    return stay.value("delirium_daily", "status", "icu_day = 1")


@example([], at=-MINUTE)
@example([1], at=0)
@example([1], at=24)
@example([2], at=24 + MINUTE)
@example([2], at=48)
@example([], at=48 + MINUTE)
def test_a_day_includes_its_end(stay, at):
    stay.chart(SCREEN, "Positive", at)
    return stay.values("delirium_daily", "icu_day", "status = 'delirium'")


@example("not_assessed", model="delirium_daily", select="status")
@example((0, 0, 1, None), model="delirium_free_days", select="* exclude (subject_id, hadm_id, stay_id)")
def test_being_awake_is_no_screen(cohort, model, select):
    stay = cohort.stay(length=24)
    stay.chart(RASS, 0, 5)
    stay.chart(SCREEN, "UTA", 5)
    return stay.value(model, select)


@example(12, dies=None)
@example(2, dies=120)
@example(3, dies=120 + MINUTE)
@example(0, dies=60)
@example(0, {"free_days_death": "zero"}, dies=336)
@example(12, {"free_days_death": "zero"}, dies=336 + MINUTE)
@example(None, dies="unknown")
def test_free_days_after_coma_delirium_and_a_normal_day(cohort, dies):
    stay = cohort.stay(length=60)
    stay.chart(RASS, -5, 5)
    stay.chart(SCREEN, "Positive", 30)
    stay.chart(SCREEN, "Negative", 55)
    if dies == "unknown":
        stay.amend("admissions", hospital_expire_flag=None)
    elif dies:
        stay.die(dies)
    return stay.value("delirium_free_days", "free_days_14")


@example((13, 14), screened_at=330)
@example((14, None), screened_at=340)
def test_only_the_first_14_days_count(cohort, screened_at):
    stay = cohort.stay(length=400)
    stay.chart(SCREEN, "Negative", screened_at)
    stay.chart(SCREEN, "Positive", 380)
    return stay.value("delirium_free_days", "unassessed_days, free_days_14")


@example(13, length=20)
@example(NO_ROW, length=0)
def test_coma_throughout_needs_no_screen(cohort, length):
    stay = cohort.stay(length=length)
    stay.chart(RASS, -5, 0)
    return stay.value("delirium_free_days", "free_days_14")
