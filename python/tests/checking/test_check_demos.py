"""On the open demos, the concepts agree with facts that they do not read, as the manual says they do."""

import pytest

import icu_concepts
from icu_concepts.checking import wording
from icu_concepts.paths import PROJECT_ROOT
from support.running import analysis_rows, query


@pytest.fixture(scope="module")
def findings(eicu):
    return icu_concepts.check(eicu)["eicu"]


def test_mortality_rises_with_first_day_sofa_in_bands_of_three(eicu):
    by_band = """select avg(hospital_mortality) from eicu_derived.first_day_sofa
        join eicu_derived.outcomes using (patientunitstayid)
        group by least(sofa // 3, 4) order by least(sofa // 3, 4)"""
    risks = [risk for (risk,) in query(eicu, by_band)]

    assert risks == sorted(risks) and risks[-1] > 10 * risks[0]


def test_ventilation_agrees_with_apache(eicu):
    intubated, ventilated = analysis_rows(eicu, "check/check_ventilation.sql")
    for _, both, apache_only, episodes_only, neither in (intubated, ventilated):
        assert both / (both + apache_only) > 0.95
        assert neither / (neither + episodes_only) > 0.95


def test_the_manual_has_the_current_figures(findings):
    manual = (PROJECT_ROOT / "docs/study/eicu.md").read_text(encoding="utf-8")
    scores = {(table.concept, table.score): table for table in findings.mortality}
    feeds, ventilation, _ = wording.of_the_source(findings)

    assert findings.warnings == [] and wording.falls(findings) == []
    for score in (("eicu.first_day_sofa", "sofa"), ("eicu.first_day_sofa", "renal"), ("study.stays", "aki_stage")):
        assert "; ".join(f"{band.level}: {band.deaths.percent}" for band in scores[score].levels) in manual
    for table in (feeds, ventilation):
        assert "\n".join(f"| {' | '.join(row)} |" for row in table.rows) in manual


@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_peers_set_is_named(dataset_build, whole):
    report = icu_concepts.check(dataset_build("mimic-iv-demo", "mimic-code", whole).database)

    assert (report.definitions, report.absent_databases) == ("mimic-code", ["eICU", "CLIF"])
    assert (report["mimic-iv"].stays, report["mimic-iv"].warnings) == (140, [])
