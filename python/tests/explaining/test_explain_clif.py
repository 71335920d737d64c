"""`explain` on a CLIF site, whose ids are any text and which may lack tables."""

import json

import pytest

from icu_concepts import IcuConceptsError, explain
from icu_concepts.explaining import EXPLAINED
from icu_concepts.explaining.inquiry import Inquiry, Source
from icu_concepts.library import catalogue
from icu_concepts.library.graph import project_graph
from support.clif_patients import ClifStay
from support.patients import Cohort
from support.running import change, query, run_command, succeeded
from support.source_rows import SourceRebuilder

ODD_IDS = ["007", "7", "=1+1", 'O\'Neil "2" <b>{{ 1 }}\\']


def renamed(stay, name):
    old, stay.ids = stay.ids, dict.fromkeys(stay.ids, name)
    for row in (row for rows in stay.cohort.rows.values() for row in rows):
        row.update({column: name for column, value in old.items() if row.get(column) == value})
    return stay


@pytest.fixture(scope="module")
def site():
    cohort = Cohort()
    for nth, name in enumerate(ODD_IDS):
        stay = renamed(ClifStay(cohort), name)
        stay.lab("platelet_count", 90 - nth, 2)
        stay.lab("creatinine", 0.5 + nth / 10, 2)
        stay.urine(100, 6)
        stay.infusion("norepinephrine", 0.1, 1, med_order_id="a")
        stay.infusion("norepinephrine", 0.2, 1, med_order_id="b")
        stay.dose("vancomycin", 1000, 3)
        stay.culture(2)
    bare = renamed(ClifStay(cohort), "bare")
    bare.dose("vancomycin", 1000, 3)
    bare.lab("platelet_count", None, 2, lab_value="<5")
    bare.lab("creatinine", 2, 2)
    bare.assess("gcs_total", 13, -20)
    bare.assess("gcs_verbal", 0, 20)
    for name, hospital, drug in (("other drugs", None, "furosemide"), ("untreated", stay.hospital, None)):
        without_antibiotics = renamed(ClifStay(cohort, hospital=hospital), name)
        without_antibiotics.culture(2)
        if drug:
            without_antibiotics.dose(drug, 40, 3)
    renamed(ClifStay(cohort), "twice").location("icu", 48.5, 49)
    rebuilder = SourceRebuilder(cohort.rows)
    return rebuilder.connection, rebuilder.under("corrected")


def told(site, concept, admission, read=None):
    def relation(name):
        (set() if read is None else read).add(name)
        return site[1][name]

    source = Source(site[0], "corrected", {}, relation)
    return Inquiry(source, catalogue.find(f"clif.{concept}"), None, admission).explanation()


def organs(explanation):
    return {row["organ"]: (row["measurement"], row["value"]) for row in explanation.rows("organs")}


@pytest.mark.parametrize(("nth", "admission"), list(enumerate(ODD_IDS)))
def test_an_id_is_text(site, tmp_path, nth, admission):
    sepsis = told(site, "sepsis3", admission)
    sepsis.write_html(tmp_path / "stay.html")

    assert sepsis.to_dict()["admission"] == admission and sepsis.title.endswith(f"hospitalization {admission}")
    assert organs(sepsis)["coagulation"] == ("platelets", 90 - nth)
    assert told(site, "creatinine_baseline", admission).result["scr_baseline"] == pytest.approx(0.5 + nth / 10)
    assert "<b>" not in (tmp_path / "stay.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("concept", EXPLAINED)
def test_it_reads_only_what_a_build_of_the_concept_makes(site, concept):
    read = set()
    assert told(site, concept, ODD_IDS[-1], read).sections
    assert read <= {f"clif_{concept}", *project_graph().ancestors(f"clif_{concept}")}


@pytest.mark.parametrize("concept", ["sepsis3", "suspicion_of_infection"])
def test_antibiotics_are_doses_and_without_cultures_infection_is_unknown(site, concept):
    assert "order" not in str(told(site, concept, "007"))
    assert "unknown: the hospital reports no cultures" in told(site, concept, "bare").summary


@pytest.mark.parametrize("concept", ["sepsis3", "suspicion_of_infection"])
def test_having_no_antibiotic_is_a_finding_only_where_the_hospital_reports_some(site, concept):
    assert "unknown: the hospital reports no antibiotics" in told(site, concept, "other drugs").summary
    assert "no antibiotic dose belongs" in told(site, concept, "untreated").summary


def test_without_diagnoses_kidney_disease_is_unknown(site):
    assert told(site, "creatinine_baseline", "bare").rows("components")[1]["finding"] == "unknown"


def test_simultaneous_orders_add_up_as_in_the_model(site):
    dose = told(site, "norepinephrine_equivalent_dose", "007")
    assert [row["contribution"] for row in dose.rows("drugs")] == [pytest.approx(0.3)]
    assert dose.result["norepinephrine_equivalent_dose"] == pytest.approx(0.3)


def test_a_value_that_was_not_measured_says_so(site):
    shown = organs(told(site, "first_day_sofa", "bare"))
    assert shown["coagulation"][0] == "platelets (imputed, because it lies beyond the range of the assay)"
    assert shown["cns"] == ("GCS (carried from the last testable assessment, because the patient is intubated)", 13)


@pytest.mark.parametrize(("admission", "message"), [("07", "No ICU stay"), ("twice", r"--stay: \d+, \d+")])
def test_an_admission_without_one_stay(site, admission, message):
    with pytest.raises(IcuConceptsError, match=message):
        told(site, "sofa", admission)


def test_the_command_finds_a_stay_by_its_hospitalization(sample_database):
    only_stay = "select min(stay_id), hadm_id from helper.clif_stays group by hadm_id having count(*) = 1 order by 1"
    stay, admission = query(sample_database, only_stay)[0]
    done = run_command("explain", "clif.sofa", "--admission", admission, "--database", sample_database, "--json")

    assert json.loads(succeeded(done).stdout) == explain("clif.sofa", stay=stay, database=sample_database).to_dict()
    with pytest.raises(IcuConceptsError, match=r"no CLIF stay 30111 .* --admission"):
        explain("clif.sofa", stay=30111, database=sample_database)


def test_real_records_are_said_to_identify(sample_copy, tmp_path):
    assert "identify" not in str(explain("clif.sofa", stay=1, database=sample_copy))
    change(sample_copy, "update meta.built set input = '/site' where dataset = 'clif'")
    real = explain("clif.sofa", stay=1, database=sample_copy)
    real.write_html(tmp_path / "stay.html")

    for form in (str(real), (tmp_path / "stay.html").read_text(encoding="utf-8")):
        assert "Times are in UTC." in form and "may identify the patient" in form
    assert "UTC" not in str(explain("sofa", stay=30111, database=sample_copy))
