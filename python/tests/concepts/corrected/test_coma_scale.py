"""The Glasgow Coma Scale on both databases, and what the scores take from it."""

from support.cases import case

EYES, VERBAL, MOTOR = 220739, 223900, 223901
ABSURD = 98989898989898


def nurse(stay, at, **values):
    for name, value in values.items():
        stay.chart("Glasgow coma score", value, at, "GCS Total" if name == "total" else name.title(), "Scores")


def in_words(stay, at, **words):
    for name, word in words.items():
        stay.chart(f"Best {name.title()} Response", word, at, "Value", "Other Vital Signs and Infusions")


def examine(stay, at, *items):
    for item in items:
        stay.add(
            "physicalexam",
            physicalexamoffset=stay.time(at),
            physicalexampath=f"notes/Progress Notes/Physical Exam/Physical Exam/Neurologic/GCS/{item}",
            physicalexamvalue=item.rpartition("/")[2],
        )


@case(options={"gcs_intubated": "last_testable"}, mimic_code=None, corrected=8)
def test_an_intubated_assessment_does_not_hide_a_testable_one_from_apsiii(stay):
    stay.gcs(1, 1, 1, at=-7)
    stay.gcs(1, None, 1, at=1)
    stay.gcs(3, 4, 5, at=20)
    stay.gcs(4, 5, 6, at=22)
    return stay.value("apsiii", "gcs_score")


@case(mimic_code=0, corrected=33)
def test_apsiii_scores_the_last_testable_assessment_of_a_patient_intubated_all_day(stay):
    stay.gcs(1, 1, 1, at=-9)
    stay.gcs(1, 1, 4, at=-7)
    stay.gcs(1, None, 1, at=1)
    return stay.value("apsiii", "gcs_score")


@case(at=-6, both=48)
@case(at=-6.1, both=None)
@case(at=24, both=48)
@case(at=24.1, both=None)
def test_apsiii_keeps_to_the_first_day_without_a_tube(stay, at):
    stay.gcs(1, 1, 1, at=at)
    return stay.value("apsiii", "gcs_score")


@case(mimic_code=0, corrected=None)
@case(options={"gcs_intubated": "normal"}, both=0)
@case(options={"gcs_intubated": "verbal_1"}, both=48)
def test_a_patient_who_was_never_testable_has_no_neurological_score(stay):
    stay.gcs(1, None, 1, at=1)
    return stay.value("apsiii", "gcs_score")


@case(lowest=(1, 2, 5), mimic_code=None, corrected=8)
@case(lowest=(1, 4, 1), mimic_code=None, corrected=8)
@case(lowest=(1, 3, 4), both=24)
@case(lowest=(1, 1, 6), both=16)
def test_a_combination_without_points_does_not_hide_one_with_points(stay, lowest):
    stay.gcs(*lowest, at=1)
    stay.gcs(3, 4, 5, at=2)
    return stay.value("apsiii", "gcs_score")


@case(mimic_code=15, corrected=None)
def test_a_missing_component_is_not_normal(stay):
    stay.chart(EYES, 4, at=1)
    return stay.value("first_day_gcs", "gcs_min")


@case(at=6.9, mimic_code=10, corrected=7)
@case(at=7, mimic_code=10, corrected=None)
def test_a_component_is_borrowed_for_6_hours_across_other_assessments(stay, at):
    stay.chart(MOTOR, 3, at=1)
    stay.chart(EYES, 2, at=2)
    stay.chart(VERBAL, 2, at=at)
    return stay.value("gcs", "gcs", at=at)


@case(mimic_code=15, corrected=None)
def test_nothing_is_borrowed_from_before_an_extubation(stay):
    stay.gcs(1, None, 1, at=1)
    stay.chart(VERBAL, 5, at=2)
    stay.chart(EYES, 4, at=3)
    return stay.value("gcs", "gcs", at=3)


@case(motor=ABSURD, mimic_code=15, corrected=None)
@case(motor=0, mimic_code=9, corrected=None)
@case(motor=7, mimic_code=16, corrected=None)
@case(motor=1, both=10)
@case(motor=6, both=15)
def test_a_component_off_its_scale_is_ignored(stay, motor):
    stay.gcs(4, 5, motor, at=1)
    return stay.value("gcs", "gcs")


@case(model="sapsii", select="gcs_score", mimic_code=None, corrected=13)
@case(model="lods", select="neurologic", mimic_code=None, corrected=3)
def test_an_impossible_total_does_not_hide_a_possible_one(stay, model, select):
    stay.gcs(2, 2, 3, at=1)
    stay.gcs(1, 1, -5, at=10)
    return stay.value(model, select)


@case(motor=ABSURD, both=(12, 5))
@case(motor="9" * 400, both=(12, 5))
@case(motor=-3, mimic_code=(6, -3), corrected=(12, 5))
def test_an_absurd_component_is_ignored_on_eicu(eicu_stay, motor):
    nurse(eicu_stay, 1, eyes=4, verbal=5, motor=motor)
    nurse(eicu_stay, 2, eyes=3, verbal=4, motor=5)
    return eicu_stay.value("eicu_first_day_gcs", "gcs_min, gcs_motor")


@case(model="eicu_pivoted_gcs", select="gcs, gcsmotor", mimic_code=(None, 9), corrected=(8, None))
@case(model="eicu_pivoted_score", select="gcs, gcs_motor", mimic_code=(4, 9), corrected=(8, None))
def test_a_value_off_its_scale_hides_none_on_eicu(eicu_stay, model, select):
    nurse(eicu_stay, 1, total=0, motor=9, eyes=2)
    nurse(eicu_stay, 1, total=8)
    return eicu_stay.value(model, select)


@case(values={}, mimic_code=(15, 5, 0), corrected=(None, None, 0))
@case(values={"eyes": 1, "motor": 1}, mimic_code=(7, 5, 1), corrected=(None, None, 0))
@case(values={"total": 6}, mimic_code=(6, 5, 1), corrected=(6, None, 1))
def test_what_is_not_charted_is_not_normal_on_eicu(eicu_stay, values):
    nurse(eicu_stay, 1, **values)
    return eicu_stay.value("eicu_first_day_gcs", "gcs_min, gcs_verbal, gcs_measured")


@case(items=("7",), mimic_code=14, corrected=7)
@case(items=("Eyes Score/2", "Verbal Score/2", "Motor Score/4"), mimic_code=14, corrected=8)
@case(items=("Eyes Score/2", "Motor Score/4"), both=14)
@case(items=("3", "Score/unable to score due to meds"), both=14)
def test_an_examination_counts_on_eicu(eicu_stay, items):
    nurse(eicu_stay, 1, total=14)
    examine(eicu_stay, 2, *items)
    return eicu_stay.value("eicu_first_day_gcs", "gcs_min")


@case(mimic_code=15, corrected=11)
def test_responses_in_words_count_on_eicu(eicu_stay):
    in_words(eicu_stay, 1, eye="3-->(E3) to speech", verbal="Confused", motor="Withdraws")
    return eicu_stay.value("eicu_first_day_gcs", "gcs_min")


@case(model="eicu_first_day_gcs", select="gcs_min", mimic_code=3, corrected=14)
@case(model="eicu_oasis", select="gcs_score", mimic_code=10, corrected=3)
def test_an_intubated_total_does_not_hide_a_testable_one_on_eicu(eicu_stay, model, select):
    nurse(eicu_stay, 1, total=3)
    in_words(eicu_stay, 1, verbal="Trached or intubated")
    nurse(eicu_stay, 20, total=14)
    return eicu_stay.value(model, select)


@case(model="eicu_oasis", select="gcs_score", nursed=15, examined="6", mimic_code=0, corrected=10)
@case(model="eicu_pivoted_oasis", select="gcs_oasis", nursed=6, examined="15", mimic_code=0, corrected=10)
@case(model="eicu_pivoted_oasis", select="gcs_oasis", nursed=14, examined="0", mimic_code=10, corrected=3)
def test_oasis_scores_the_lowest_gcs_of_either_source(eicu_stay, model, select, nursed, examined):
    nurse(eicu_stay, 1, total=nursed)
    examine(eicu_stay, 2, examined)
    return eicu_stay.value(model, select)
