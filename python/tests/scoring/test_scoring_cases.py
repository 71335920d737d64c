"""The evaluator's 29 cases, each with its contract, two files and the expected result."""

import json
from decimal import Decimal

import pytest

from icu_concepts.scoring import BrokenReferenceError, score_files
from icu_concepts.tasks import Contract


@pytest.mark.parametrize("number", range(1, 30))
def test_case(test_data, number):
    [folder] = (test_data / "data" / "scoring-cases").glob(f"{number:02}-*")
    text = (folder / "case.json").read_text()
    case, expected = json.loads(text, parse_float=Decimal, parse_int=Decimal), json.loads(text)["expected"]
    contract = Contract(
        key=tuple(case["key_columns"]),
        columns={name: case["column_types"][name] for name in case["required_columns"]},
        scored=tuple(case["scored_columns"]),
        tolerances=case["tolerances"],
        coverage_threshold=case["coverage_threshold"],
        match_threshold=case["match_threshold"],
    )
    files = (folder / "candidate.csv", folder / "reference.csv")
    if expected["status"] == "reference_error":
        with pytest.raises(BrokenReferenceError):
            score_files(contract, *files)
        return
    result = score_files(contract, *files, show=5).to_dict()
    for name, value in expected.items():
        assert result[name] == pytest.approx(value, abs=1e-7), name
