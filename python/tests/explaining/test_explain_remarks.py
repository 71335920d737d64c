"""A value that was not measured as it is shown says so, and why."""

import pytest

from icu_concepts.explaining.inquiry import Inquiry, Source
from icu_concepts.library import catalogue
from support.patients import PLATELETS, Cohort
from support.source_rows import SourceRebuilder

EYES, MOTOR = 220739, 223901


@pytest.fixture(scope="module")
def explained():
    cohort = Cohort()
    stays = {name: cohort.stay() for name in ("tested", "intubated", "carried", "borrowed", "partial")}
    stays["short"] = cohort.stay(length=9.8)
    stays["tested"].gcs(3, 4, 6, 2)
    stays["tested"].infusion("norepinephrine", 359, 1, 3)
    stays["tested"].lab(PLATELETS, None, 2, comments="<5.")
    stays["intubated"].gcs(1, None, 1, 2)
    stays["intubated"].lab(PLATELETS, 90, 2)
    stays["carried"].gcs(3, 4, 6, -30)
    stays["carried"].gcs(1, None, 1, 2)
    stays["borrowed"].gcs(4, 4, 6, 1)
    stays["borrowed"].chart(MOTOR, 2, 2)
    stays["partial"].chart(EYES, 1, 2)
    stays["short"].urine(175, 5)
    stays["eicu"] = cohort.eicu_stay()
    stays["eicu"].lab("platelets x 1000", None, 2)
    stays["eicu"].amend("lab", labresulttext="<5")
    rebuilder = SourceRebuilder(cohort.rows)

    def explain(concept, name, definitions="corrected", **changed):
        source = Source(rebuilder.connection, definitions, changed, rebuilder.under(definitions, changed).__getitem__)
        return Inquiry(source, catalogue.find(concept), next(iter(stays[name].ids.values()))).explanation()

    return explain


def shown(told, organ):
    return next((row["measurement"], row["value"]) for row in told.rows("organs") if row["organ"] == organ)


@pytest.mark.parametrize("concept", ["sofa", "first_day_sofa"])
@pytest.mark.parametrize(
    ("name", "definitions", "organ", "measurement", "value"),
    [
        ("tested", "corrected", "cns", "GCS", 13),
        ("intubated", "mimic-code", "cns", "GCS (imputed as normal, because the patient is intubated)", 15),
        ("carried", "corrected", "cns", "GCS (carried from the last testable assessment, because the patient", 13),
        ("borrowed", "corrected", "cns", "GCS (partly carried from the assessment before, because", 10),
        ("partial", "mimic-code", "cns", "GCS (imputed, because a component is not charted and counts as normal)", 12),
        ("tested", "corrected", "cardiovascular", "norepinephrine (dose unknown) above", 0),
        ("tested", "corrected", "coagulation", "platelets (imputed, because it lies beyond the range", 4.9999),
    ],
)
def test_an_organs_value(explained, concept, name, definitions, organ, measurement, value):
    words, number = shown(explained(concept, name, definitions), organ)
    assert words.startswith(measurement)
    assert ("(" in words) == ("(" in measurement)
    assert number == pytest.approx(value)


def test_an_assumed_verbal_score(explained):
    told = explained("sofa", "intubated", gcs_intubated="verbal_1")
    assert shown(told, "cns") == ("GCS (imputed with a verbal score of 1, because the patient is intubated)", 3)


def test_scaled_urine(explained):
    assert shown(explained("first_day_sofa", "short"), "renal")[0] == "urine (scaled to a day from 9.8 hours)"
    assert shown(explained("first_day_sofa", "short", "mimic-code"), "renal") == ("urine", 175)


def test_a_rejected_rate_leaves_the_equivalent_dose_unknown(explained):
    told = explained("norepinephrine_equivalent_dose", "tested")
    assert "The equivalent dose is unknown" in told.summary
    assert [(row["drug"], row["rate"]) for row in told.rows("drugs")] == [("norepinephrine", None)]


def test_a_result_beyond_the_assay_on_eicu(explained):
    words, _ = shown(explained("eicu.sofa", "eicu"), "coagulation")
    assert words == "platelets (imputed, because it lies beyond the range of the assay)"
