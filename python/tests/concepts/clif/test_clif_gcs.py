"""The Glasgow Coma Scale from CLIF's assessments."""

from support.cases import clif_example
from support.patients import NO_ROW


def assess(stay, at, **scores):
    for part, score in scores.items():
        stay.assess(f"gcs_{part}", score, at)


@clif_example(9, scores={"total": 9})
@clif_example(9, scores={"total": 9, "eye": 4, "verbal": 5, "motor": 6})
@clif_example(12, scores={"eye": 3, "verbal": 4, "motor": 5})
@clif_example(12, scores={"total": 99, "eye": 3, "verbal": 4, "motor": 5})
@clif_example(3, scores={"total": 3, "eye": 1, "verbal": 1, "motor": 1})
@clif_example(None, scores={"eye": 3, "motor": 5})
@clif_example(None, scores={"eye": 5, "verbal": 4, "motor": 5})
@clif_example(NO_ROW, scores={"total": 0})
def test_the_total_is_as_charted_or_else_the_sum(clif_stay, scores):
    assess(clif_stay, 1, **scores)
    return clif_stay.value("clif_gcs_assessments", "gcs")


@clif_example([None, 13, 13])
@clif_example([15, 13, 15], {"gcs_intubated": "normal"})
@clif_example([3, 13, 7], {"gcs_intubated": "verbal_1"})
@clif_example([None, 13, None], {"gcs_intubated": "missing"})
def test_a_verbal_score_of_0_marks_a_tube(clif_stay):
    assess(clif_stay, 1, total=15, eye=1, verbal=0, motor=1)
    assess(clif_stay, 2, total=13)
    assess(clif_stay, 30, total=15, eye=2, verbal=0, motor=4)
    return clif_stay.value("clif_gcs_assessments", "list(gcs order by charttime)")


@clif_example([-24, 48])
def test_the_ward_s_later_assessments_are_not_the_stay_s(clif_stay):
    for at in (-25, -24, 48, 48.5):
        assess(clif_stay, at, total=14)
    return clif_stay.values("clif_gcs_assessments", "charttime")
