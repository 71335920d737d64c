"""`icu-concepts explain`: what it says of the sample's patients, its errors, and its page."""

import json

import pytest

from icu_concepts import IcuConceptsError, UsageError, explain
from icu_concepts.explaining import EXPLAINED
from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros
from support.browsing import requested_urls, scrolls_sideways, show
from support.running import change, run_command, succeeded

SEPTIC = 30111


def test_the_command_names_the_measurement_time_and_band(sample_database, tmp_path):
    page = tmp_path / "new" / "stay.html"
    arguments = ("explain", "sofa", "--stay", SEPTIC, "--database", sample_database, "--html", page, "--json")
    told = json.loads(succeeded(run_command(*arguments)).stdout)
    assert told["result"]["sofa_24hours"] == 10
    assert told["sections"][0]["rows"][1] == {
        "organ": "coagulation",
        "points": 1,
        "measurement": "platelets",
        "value": 149,
        "time": "2151-01-03T14:56:00",
        "band": "< 150",
    }
    assert "Timeline" in page.read_text()


def test_an_hour_can_be_chosen(sample_database):
    told = explain("sofa", stay=SEPTIC, hour=1, database=sample_database)
    assert "SOFA is 5 at hour 1" in str(told)
    assert [row["organ"] for row in told.rows("organs") if row["points"]] == ["cardiovascular", "renal"]


def test_it_reads_no_reference_and_no_copy_that_serves_one(sample_database, sample_copy):
    macros = Macros()
    pinned = [model.relation for model in catalogue.models() if macros.call("is_pinned", model.dbt_name)]
    change(sample_copy, "".join(f"drop table {relation};" for relation in pinned))
    for concept in EXPLAINED:
        for name, stay in ((concept, SEPTIC), (f"eicu.{concept}", 50111)):
            told = explain(name, stay=stay, database=sample_database).to_dict()
            assert (told["definitions"], told["changed_options"]) == ("corrected", {})
            assert told == explain(name, stay=stay, database=sample_copy).to_dict()


@pytest.mark.parametrize(("named", "held", "points"), [(None, "corrected", None), ("mimic-code", "mimic-code", 0)])
def test_it_follows_the_set_that_the_file_holds(dataset_build, named, held, points):
    """No GCS of this stay's first day could be tested, which mimic-code takes for a normal one."""
    told = explain("first_day_sofa", stay=37293400, database=dataset_build("mimic-iv-demo", named).database)
    [brain] = [row for row in told.rows("organs") if row["organ"] == "cns"]
    assert told.to_dict()["definitions"] == held
    assert brain["points"] == told.result["cns"] == points


def test_it_says_why_each_culture_lost(sample_database):
    told = explain("suspicion_of_infection", stay=SEPTIC, database=sample_database)
    assert [row["outcome"] for row in told.rows("cultures") if row["order"] == 1] == [
        "chosen",
        "lost: same time, but a weaker result",
        "lost: not before the order",
    ]
    assert [row["outcome"] for row in told.rows("cultures") if row["order"] == 3][-1] == "lost: later"
    assert [(row["specimen"], row["reason"]) for row in told.rows("other_cultures")] == [
        ("MRSA SCREEN", "a screen, or not a diagnostic culture")
    ]


def test_an_admission_stands_for_its_only_stay(sample_database):
    by_stay = explain("sepsis3", stay=SEPTIC, database=sample_database)
    assert explain("sepsis3", admission=by_stay.admission, database=sample_database).to_dict() == by_stay.to_dict()
    baseline = explain("creatinine_baseline", admission=by_stay.admission, database=sample_database)
    assert baseline.summary == "The baseline is 0.8 mg/dL: the lowest creatinine, which is normal."


def test_eicu_times_are_offsets(sample_database):
    told = explain("eicu.sofa", stay=50111, database=sample_database)
    assert told.to_dict()["sections"][0]["rows"][1]["time"] == 240
    assert "minute 240" in str(told)
    assert "2000-" not in str(told) + json.dumps(told.to_dict())


def test_it_names_the_condition_of_sepsis_that_failed(sample_copy):
    def after(sql):
        change(sample_copy, sql)
        told = explain("sepsis3", stay=SEPTIC, database=sample_copy)
        return told.summary, [row["met"] for row in told.rows("conditions")]

    suspicions = ("mimiciv_derived.suspicion_of_infection", "helper.infection_onsets")
    summary, met = after("delete from mimiciv_derived.sepsis3; update mimiciv_derived.sofa set sofa_24hours = 1")
    assert met == [True, True, False]
    assert summary.endswith("The highest there is 1.")
    summary, met = after(";".join(f"update {table} set suspected_infection_time = null" for table in suspicions))
    assert met == [True, False, None]
    assert "no antibiotic order has a culture" in summary
    summary, met = after(";".join(f"delete from {table}" for table in suspicions))
    assert met == [False, None, None]
    assert "no antibiotic order belongs" in summary


@pytest.mark.parametrize(
    ("concept", "arguments", "error", "message"),
    [
        ("sofa", {}, UsageError, "either a stay"),
        ("sofa", {"stay": SEPTIC, "admission": 1}, UsageError, "either a stay"),
        ("sofa", {"stay": "1 or true"}, UsageError, "whole number"),
        ("sofaa", {"stay": SEPTIC}, UsageError, "Did you mean sofa"),
        ("oasis", {"stay": SEPTIC}, UsageError, "has no explanation"),
        ("mimic_sepsis3", {"stay": SEPTIC}, UsageError, "has no explanation"),
        ("sepsis3", {"stay": SEPTIC, "hour": 2}, UsageError, "does not vary"),
        ("sofa", {"stay": 1}, IcuConceptsError, "no MIMIC-IV stay 1 "),
        ("sofa", {"admission": 1}, IcuConceptsError, "No ICU stay"),
        ("sofa", {"stay": SEPTIC, "hour": 9999}, IcuConceptsError, "no hour 9999"),
    ],
)
def test_wrong_questions(sample_database, concept, arguments, error, message):
    with pytest.raises(error, match=message):
        explain(concept, database=sample_database, **arguments)


def test_a_missing_table_says_what_to_build(sample_copy):
    change(sample_copy, "drop table staging.stg_icustays")
    with pytest.raises(IcuConceptsError, match="icu-concepts build --select sofa"):
        explain("sofa", stay=SEPTIC, database=sample_copy)


def test_the_page_never_replaces_the_database(sample_copy):
    done = run_command("explain", "sofa", "--stay", SEPTIC, "--database", sample_copy, "--html", sample_copy)
    assert (done.returncode, done.stdout) == (2, "")
    assert "is a database" in done.stderr


def test_the_page_is_offline_fits_and_keeps_names_as_text(browser, sample_copy, tmp_path):
    change(sample_copy, "update mimiciv_derived.suspicion_of_infection set antibiotic = '<b>{{ 1 }}'")
    page = tmp_path / "stay.html"
    explain("sepsis3", stay=SEPTIC, database=sample_copy).write_html(page)
    for width in (1280, 360):
        show(browser, page, width)
        assert requested_urls(browser) == [page.as_uri()]
        assert not scrolls_sideways(browser)
        assert not browser.find_elements("css selector", "b")
        for part in ("timeline", "orders"):
            assert "<b>{{ 1 }}" in browser.find_element("id", part).text
        card = browser.find_element("id", "timeline").rect
        marks = [mark.rect for mark in browser.find_elements("css selector", "circle.decisive")]
        assert len(marks) == 5  # The order, its culture, the SOFA, and the pressure and creatinine that gave it.
        assert all(mark["width"] and card["x"] < mark["x"] < card["x"] + card["width"] for mark in marks)
