"""`explain` on eICU, whose hospitals each feed only some tables."""

import pytest

from icu_concepts.explaining.inquiry import Inquiry, Source
from icu_concepts.library import catalogue
from icu_concepts.library.graph import project_graph
from support.patients import Cohort
from support.source_rows import SourceRebuilder


@pytest.fixture(scope="module")
def hospitals():
    cohort = Cohort()
    stays = {name: cohort.eicu_stay() for name in ("treated", "untreated")}
    stays["treated"].prescription("Vancomycin", 2)
    stays["unfed"] = cohort.eicu_stay()
    stays["unfed"].amend("patient", hospitalid=2)
    return SourceRebuilder(cohort.rows), {name: stay.ids["patientunitstayid"] for name, stay in stays.items()}


@pytest.mark.parametrize("concept", ["sepsis3", "suspicion_of_infection"])
@pytest.mark.parametrize(
    ("name", "changed", "words"),
    [
        ("untreated", {}, "no antibiotic order belongs"),
        ("unfed", {}, "unknown: the hospital reports no antibiotics"),
        ("treated", {"infection_evidence_needed": "culture"}, "unknown: the hospital reports no cultures"),
    ],
)
def test_infection_is_unknown_just_where_the_study_tables_cannot_judge_it(hospitals, concept, name, changed, words):
    rebuilder, stays = hospitals
    tables, read = rebuilder.under("corrected", changed), set()
    source = Source(rebuilder.connection, "corrected", changed, lambda table: read.add(table) or tables[table])

    told = Inquiry(source, catalogue.find(f"eicu.{concept}"), stays[name]).explanation()

    judged = "select hospital_charts_sepsis from {{ ref('eicu_study_feeds') }} where stay_id = ?"
    [(is_judged,)] = tables.query(judged, [stays[name]])
    assert words in told.summary and ("unknown" not in told.summary) == is_judged
    assert is_judged or False not in [row["met"] for row in told.rows("conditions")]
    assert read <= {f"eicu_{concept}", *project_graph().ancestors(f"eicu_{concept}")}
