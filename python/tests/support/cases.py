"""Tests that give one made-up patient's result under both `mimic-code` and `corrected`.

    @case(platelets=40, mimic_code=0, corrected=3)
    def test_something(stay, platelets):
        stay.lab(PLATELETS, platelets, at=-3, hadm_id=None)
        return stay.value("sofa", "max(coagulation_24hours)")

The function charts a `stay`, an `eicu_stay` or stays of its own from the `cohort`, and returns a question. It runs on
import, so that all patients share one database and each model runs once. The test then compares the answers.
`example` does the same for a concept that mimic-code lacks, with one result. `clif_example` does it for a
`clif_stay`, under `corrected`.
"""

import inspect
from functools import cache

import pytest

from support.clif_patients import ClifStay
from support.patients import Cohort
from support.source_rows import SourceRebuilder

COHORT = Cohort()
EXAMPLE_COHORT = Cohort()
CLIF_COHORT = Cohort()
_UNSET = object()


@cache
def rebuilder(cohort):
    return SourceRebuilder(cohort.rows)


@cache
def tables(definitions, cohort=COHORT, /, **options):
    return rebuilder(cohort).under(definitions, options)


def case(mimic_code=_UNSET, corrected=_UNSET, both=_UNSET, options=None, **inputs):
    """Cases can be stacked. `both` is a result that the mend must leave alone; `options` override both sets."""
    expected = {"mimic-code": mimic_code, "corrected": corrected}
    if both is not _UNSET:
        expected = dict.fromkeys(expected, both)
    assert _UNSET not in expected.values(), "A case needs the results of both sets."
    return _adding_case(COHORT, expected, options or {}, inputs)


def example(expected, options=None, **inputs):
    """The result under `mimic-code`. Examples can be stacked."""
    return _adding_case(EXAMPLE_COHORT, {"mimic-code": expected}, options or {}, inputs)


def clif_example(expected, options=None, **inputs):
    """The result under `corrected`. Examples can be stacked."""
    return _adding_case(CLIF_COHORT, {"corrected": expected}, options or {}, inputs)


def _adding_case(cohort, expected, options, inputs):
    def add_case(function):
        chart = getattr(function, "chart", function)
        makers = {
            "stay": cohort.stay,
            "eicu_stay": cohort.eicu_stay,
            "clif_stay": lambda: ClifStay(cohort),
            "cohort": lambda: cohort,
        }
        patients = {name: make() for name, make in makers.items() if name in inspect.signature(chart).parameters}
        name = "-".join(str(value) for value in (inputs | options).values()) or "patient"
        cases = [pytest.param(chart(**patients, **inputs), options, expected, id=name), *getattr(function, "cases", [])]

        @pytest.mark.parametrize(("question", "options", "expected"), cases)
        def test(question, options, expected):
            found = {name: question.answer(tables(name, cohort, **options)) for name in expected}
            assert found == expected, f"{question.model} gives {found}, not {expected}"

        test.chart, test.cases = chart, cases
        return test

    return add_case
