"""Whether an answer is the reference, which the reward alone does not say."""

from decimal import Decimal

import pandas as pd
import pytest

from icu_concepts.errors import IcuConceptsError
from icu_concepts.scoring import score_files
from icu_concepts.scoring.result import upgraded_score
from icu_concepts.tasks import Contract, tasks

CONTRACT = Contract(
    key=("id",),
    columns={"id": "number", "start": "timestamp", "weight": "number", "drug": "text", "dose": "number"},
    scored=("dose",),
    also_scored_as_run=("start", "weight"),
    tolerances={"weight": Decimal("0.01"), "dose": Decimal("0.01")},
)
HEADER, FIRST, SECOND = "id,start,weight,drug,dose\n", "1,2100-01-01 08:00:00,70.1,Heparin,5\n", "2,,,,\n"
REFERENCE = HEADER + FIRST + SECOND


@pytest.fixture
def scored(tmp_path):
    def scored(answer, reference=REFERENCE, contract=CONTRACT, **settings):
        (tmp_path / "answer.csv").write_text(answer)
        (tmp_path / "reference.csv").write_text(reference)
        return score_files(contract, tmp_path / "answer.csv", tmp_path / "reference.csv", **settings)

    return scored


IDENTICAL = {
    "another order": HEADER + SECOND + FIRST,
    "a surplus column": REFERENCE.replace("\n", ",note\n"),
    "a time in another spelling": REFERENCE.replace(" 08:00:00", "T08:00"),
    "a number in another spelling": REFERENCE.replace("70.1", "7.010e1"),
    "at the tolerances": REFERENCE.replace("70.1", "70.11").replace(",5", ",4.99"),
}
OTHER_UNSCORED_CELLS = {
    "a year late": ("2100", "2101", "start", "1 with another value"),
    "a microsecond late": (":00:00", ":00:00.000001", "start", "1 with another value"),
    "a zoned time": (":00:00", ":00:00Z", "start", "1 not a timestamp"),
    "beyond the tolerance": ("70.1", "70.110001", "weight", "1 with another value"),
    "emptied": ("70.1", "", "weight", "1 empty where the reference has a value"),
    "filled": ("2,,,", "2,,0,", "weight", "1 filled where the reference is empty"),
    "NA for empty": ("2,,,", "2,,NA,", "weight", "1 not a number"),
    "another case": ("Heparin", "heparin", "drug", "1 differing only in letter case"),
}
OTHER_ROWS = {
    "missing": HEADER + FIRST,
    "none": HEADER,
    "extra": REFERENCE + "3,,,,\n",
    "without a key": REFERENCE + ",,,,\n",
    "repeated": REFERENCE + FIRST,
    "repeated in place of another": HEADER + FIRST + FIRST,
    "a scored cell beyond the tolerance": REFERENCE.replace(",5", ",5.02"),
}


@pytest.mark.parametrize("as_run", [False, True])
@pytest.mark.parametrize("form", IDENTICAL)
def test_the_reference_in_another_form_is_identical(scored, form, as_run):
    result = scored(IDENTICAL[form], as_run=as_run, show=1)
    assert (result.identical, result.differing_unscored_columns, result.differences) == (True, [], [])
    assert "Identical       yes\n" in str(result)


@pytest.mark.parametrize("fault", OTHER_UNSCORED_CELLS)
def test_an_unscored_cell_that_differs_is_named_and_moves_no_metric(scored, fault):
    right, wrong, column, words = OTHER_UNSCORED_CELLS[fault]
    result = scored(REFERENCE.replace(right, wrong))

    verdict = {"identical": False, "differing_unscored_columns": [column], "diagnosis": result.diagnosis}
    assert result.to_dict() == scored(REFERENCE).to_dict() | verdict
    assert f"Identical       no; unscored columns differ: {column}\n" in str(result)
    assert "The scored values are right" in str(result) and f"{column}, which is not scored: {words}" in str(result)


@pytest.mark.parametrize("fault", OTHER_ROWS)
def test_other_rows_are_not_identical(scored, fault):
    result = scored(OTHER_ROWS[fault])
    assert (result.identical, result.differing_unscored_columns) == (False, [])
    assert "Identical       no\n" in str(result)


def test_an_absent_column_differs_even_from_an_empty_one(scored):
    empty, absent = HEADER + SECOND, "id,start,weight,dose\n2,,,\n"
    of_answer, of_reference = scored(absent, empty), scored(empty, absent)

    for result in (of_answer, of_reference):
        assert (result.reward, result.identical, result.differing_unscored_columns) == (1, False, ["drug"])
    assert "Required columns are absent: drug." in of_answer.diagnosis
    assert "drug, which is not scored, cannot be compared: the reference lacks it." in of_reference.diagnosis


def test_an_unscored_cell_of_the_wrong_type_does_not_break_a_reference(scored):
    odd = REFERENCE.replace("70.1", "heavy")
    assert scored(odd, odd).identical
    assert scored(REFERENCE, odd).differing_unscored_columns == ["weight"]


def test_rows_that_differ_only_in_unscored_cells_are_shown_after_the_others(scored):
    answer = HEADER + FIRST.replace("Heparin", "Insulin") + "2,,80,,1\n"
    assert "Insulin" not in str(scored(answer).to_dict())
    assert list(map(str, scored(answer, show=2).differences)) == [
        "different values (row 2): id '2'; dose is '1', not empty; weight is '80', not empty",
        "different unscored values (row 1): id '1'; drug is 'Insulin', not 'Heparin'",
    ]


@pytest.mark.parametrize(
    "task", {task.reference.name: task for task in tasks().values()}.values(), ids=lambda t: t.name
)
def test_no_column_of_a_task_can_differ_unnoticed(scored, task):
    contract = task.contract
    cells = {"number": (1, 3), "timestamp": ("2100-01-01", "2101-01-01"), "text": ("a", "b")}
    right = {name: cells[kind][0] for name, kind in contract.columns.items()}
    wrong = {name: cells[kind][name not in contract.key] for name, kind in contract.columns.items()}

    result = scored(*(pd.DataFrame([row]).to_csv(index=False) for row in (wrong, right)), contract)

    noticed = [*(name for name, rate in result.match_rates.items() if rate == 0), *result.differing_unscored_columns]
    assert sorted([*contract.key, *noticed]) == sorted(contract.columns) and not result.identical


def test_a_score_of_version_1_does_not_know_whether_it_is_identical(scored):
    today = scored(REFERENCE).to_dict()
    unknown = {"identical": None, "differing_unscored_columns": None}
    first = {name: value for name, value in today.items() if name not in unknown} | {"format_version": 1}

    assert upgraded_score(first) == today | unknown
    assert upgraded_score(today) == today
    with pytest.raises(IcuConceptsError, match="newer icu-concepts"):
        upgraded_score(today | {"format_version": 3})
