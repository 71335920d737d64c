"""Stays of the open eICU demo whose charts were read against Sepsis-3."""

import pytest

from support.running import query


@pytest.mark.parametrize(
    ("stay", "antibiotic_offsets"),
    [
        pytest.param(1659928, [], id="the only antibiotic stopped 9 minutes before entry"),
        pytest.param(284517, [(15,)], id="single doses before entry, and vancomycin after it"),
    ],
)
def test_an_antibiotic_that_ended_before_entry_does_not_count(eicu, stay, antibiotic_offsets):
    events = f"select antibiotic_offset from eicu_derived.sepsis3 where patientunitstayid = {stay}"

    assert query(eicu, events) == antibiotic_offsets
