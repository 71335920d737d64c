"""A skill, with its side files, changes when its models' facts or options do."""

import re
from functools import cache

import jinja2
import pytest

from icu_concepts import IcuConceptsError, skills
from icu_concepts.library import catalogue
from icu_concepts.library.graph import options_behind
from icu_concepts.library.options import DEFAULT_DEFINITIONS, PAPER_DEFINITIONS, options, resolve
from icu_concepts.tasks import tasks
from support.editing import copy_project, replace
from support.skill_texts import OF_THE_PAPER, WITH_MODELS, default_files, front_matter_and_body, whole

OF_CONCEPTS = [name for name in WITH_MODELS if name not in skills.benchmark_names()]

# Options in a reference's lineage that cannot change its rows, so that its skills need no words for them.
ARTERIAL_ONLY = {"gas_ratios"}  # The scores read no other gases.
NOT_IN_SOFA = {"temperature_rounding", "true_zeros"}  # Temperature and unscored blood counts.
UNSCALED_URINE = {"outside_stay", "urine_gaps"}  # They shape only the hours covered, which the paper's scores ignore.
CANNOT_AFFECT = {
    # The paper's reads no ventilation episodes.
    "eicu_oasis": {"results_as_text", "ventilation_gap_count"},
    # The reference always cuts gases to the first day.
    "mimic_apsiii_24h": ARTERIAL_ONLY | UNSCALED_URINE | {"score_gas_window"},
    # Its codes are no ranges.
    "mimic_creatinine_baseline": {"diagnosis_codes"},
    # Its codes are no ranges, it has no smoothed stage, and a reversed weight is never in force.
    "mimic_kdigo_48h": {"diagnosis_codes", "other_stays", "reversed_intervals"},
    # It scores no blood count.
    "mimic_meld_24h": {"true_zeros"},
    "mimic_oasis_24h": UNSCALED_URINE,
    "mimic_sapsii_24h": ARTERIAL_ONLY | UNSCALED_URINE,
    # Its urine is not per kilogram.
    "mimic_sepsis3": ARTERIAL_ONLY | NOT_IN_SOFA | {"weight_precision", "weight_range"},
    # It scores no ratio.
    "mimic_sirs_24h": ARTERIAL_ONLY | {"fio2_range", "threshold_arithmetic"},
    "mimic_sofa_24h": ARTERIAL_ONLY | NOT_IN_SOFA | UNSCALED_URINE,
    # A reversed weight is never in force.
    "mimic_urine_output_rate": {"reversed_intervals"},
    # A rejected flow or setting keeps its row, with its device and mode.
    "mimic_ventilation": {"implausible_values"},
}


def rendered(name):
    return whole(default_files(name))


def text_of(name, *arguments, **keywords):
    return whole(skills.files(name, *arguments, **keywords))


def own_set(name):
    return PAPER_DEFINITIONS if name in skills.benchmark_names() else DEFAULT_DEFINITIONS


def rules_of(files):
    """Without the front matter and the sentences that name the definitions, which change whatever the rules say."""
    body = re.sub(r"(These rules follow|This skill describes) .*", "", front_matter_and_body(files)[1])
    return {**files, "SKILL.md": body}


def changed_project(folder, file, old, new):
    replace(next(copy_project(folder).rglob(file)), old, new)
    return folder


@pytest.mark.parametrize(
    ("name", "definitions", "overrides", "is_variant"),
    [
        ("sofa-score", "corrected", {}, True),
        ("sofa-score", "mimic-code", {}, True),
        ("sepsis-3-cohort", None, {"culture_before_hours": 48}, True),
        # Only its eICU reference reads this.
        ("oasis-score", None, {"apache_sentinel": "missing"}, True),
        ("sepsis-3-cohort", None, {"culture_before_hours": 72}, False),
        ("sofa-score", None, {"culture_before_hours": 48}, False),
        ("gcs-calculation", "mimic-code", {}, False),
    ],
)
def test_a_skill_under_other_options_than_its_reference_s_is_a_variant(name, definitions, overrides, is_variant):
    front_matter, body = front_matter_and_body(skills.files(name, definitions, overrides))
    for text in (front_matter["description"], body):
        assert ("describes a variant of" in text) == is_variant
        assert (OF_THE_PAPER in text) != is_variant


def test_an_option_without_a_set_changes_each_skill_from_its_own_set():
    for name, definitions in (("sepsis-3-cohort", "m4bench"), ("septic-shock", "corrected")):
        text = text_of(name, overrides={"culture_before_hours": 48})
        assert f"the `{definitions}` definitions, with `culture_before_hours` set to 48." in text


@pytest.mark.parametrize(
    ("name", "file", "old", "new", "words"),
    [
        ("baseline-creatinine", "lab_items.csv", "50912", "59999", "item 59999 (above 0 and at most 150)"),
        ("suspicion-of-infection", "drug_names.csv", "zosyn", "newcillin", '"newcillin"'),
        ("sofa-score", "score/sofa.sql", "platelets < 150", "platelets <= 140", "**1** if platelets at most 140"),
        ("sofa-score", "ventilation_evidence.csv", "Oxymizer", "Oxymizer ", '"Oxymizer "'),
        ("vasopressor-equivalents", "norepinephrine_equivalent_dose.sql", "/ 100", "/ 150", "dopamine / 150"),
        ("urine-output-rate", "ref_mimic_urine_output_rate.sql", "via=3", "via=5", "5 decimals and then to 4"),
        ("sepsis-3-cohort", "sepsis3.sql", "baseline_sofa >= 2", "baseline_sofa >= 3", "a total of at least 3"),
        ("oasis-score", "eicu_oasis.sql", "< 671 then", "< 670 then", "**10** if urine below 670"),
        ("gcs-calculation", "eicu_nursing_items.csv", "GCS Total", "GCS Sum", 'name "GCS Sum"'),
        (
            "apsiii-score",
            "apsiii_gases.sql",
            "7.60 and pco2 < 25 then 0",
            "7.60 and pco2 < 25 then 1",
            "| from 7.6 | **1** below 25;",
        ),
        ("comorbidity-score", "diagnosis_codes.csv", "infarct,9,410,", "infarct,9,408,409", "ICD-9 408\u2013409, 412"),
        ("kdigo-aki-staging", "kdigo_stages.sql", "48hr + 0.3", "48hr + 0.4", "the recent low + 0.4"),
        ("meld-score", "dialysis_items.csv", "227525", "229999", "item 227536 or 229999"),
        ("fluid-balance", "output_items.csv", "226571", "229999", "229999"),
        ("septic-shock", "lab_items.csv", "53154", "59999", "59999"),
        ("elixhauser-comorbidities", "elixhauser.sql", "disease' then 11", "disease' then 13", "`liver_disease` | 13"),
        ("qsofa-score", "qsofa.sql", ">= 22", "> 23", "respiratory rate above 23"),
        ("apache-ii-score", "apache_ii.sql", "sodium < 111", "sodium < 112", "**4** below 112"),
        ("sofa-2-score", "sofa2.sql", "platelets <= 80", "platelets <= 85", "platelets at most 85"),
        ("ventilator-free-days", "ventilator_free_days.sql", "'6' hour", "'7' hour", "than 7 h after"),
        ("delirium-and-coma", "variables.csv", "228096", "229999", "item 229999"),
        ("extubation-and-reintubation", "treatment/extubation.sql", "<= 72", "<= 96", "at most 96"),
        ("ards-oxygenation", "organfailure/ards.sql", "<= 148", "<= 150", "at most 150"),
        ("ventilation-mechanics", "measurement/ventilation_mechanics.sql", "45.5", "46.5", "46.5"),
        ("news2-score", "score/news2.sql", "pulse <= 130", "pulse <= 135", "at most 135"),
        ("adult-sepsis-event", "blood_cultures.sql", "70012", "79999", "79999"),
        ("icu-outcomes", "outcomes.sql", "+ 30 * interval", "+ 31 * interval", "31 days later"),
    ],
)
def test_skill_follows_the_project(name, file, old, new, words, tmp_path):
    assert words not in rendered(name)
    assert words in text_of(name, root=changed_project(tmp_path, file, old, new))


@pytest.mark.parametrize(
    ("name", "file", "old", "new", "error"),
    [
        ("sepsis-3-cohort", "suspicion_of_infection.sql", "is_positive desc", "specimen", IcuConceptsError),
        ("sepsis-3-cohort", "ref_mimic_sepsis3.yml", "name: sofa_time", "name: hour", jinja2.UndefinedError),
        ("sofa-score", "chart_items.csv", "vitalsign,mbp,", "vitalsign,map,", LookupError),
    ],
)
def test_a_fact_without_words_is_an_error(name, file, old, new, error, tmp_path):
    with pytest.raises(error):
        text_of(name, root=changed_project(tmp_path, file, old, new))


def other_values(option, definitions):
    numbers = [min(number, option.whole_number[1]) for number in (36, 60)] if option.whole_number else []
    zones = ["Asia/Tokyo"] if option.time_zone else []
    values = [*numbers, *([2.5] if option.number else []), *zones, *(option.values or ())]
    return [value for value in dict.fromkeys(values) if value != option.sets[definitions]]


@cache
def rules_with(name, dataset, definitions, option=None, value=None):
    files = rules_of(skills.files(name, definitions, {option: value} if option else None))
    on_eicu = files.pop("references/eicu.md", "")
    return on_eicu if dataset == "eicu" else whole(files)


@pytest.mark.slow
@pytest.mark.parametrize("reference", catalogue.references(), ids=lambda reference: reference.name)
def test_each_value_of_an_option_behind_a_reference_changes_its_skills(reference):
    names = next(task.skills for task in tasks().values() if task.reference.name == reference.name)
    behind, unworded = options_behind(reference.dbt_name), set()
    for option in behind:
        choices = [(), *((option, value) for value in other_values(options()[option], PAPER_DEFINITIONS))]
        texts = {
            tuple(rules_with(name, reference.dataset, PAPER_DEFINITIONS, *choice) for name in names)
            for choice in choices
        }
        if len(texts) < len(choices):
            unworded.add(option)
    assert unworded == CANNOT_AFFECT.get(reference.name, set())


def options_of(name, datasets=("mimic-iv", "eicu")):
    models = (model for model in skills.models_of(name) if model.dataset in datasets)
    return set().union(*(options_behind(model.dbt_name) for model in models))


def unworded_options(name):
    """Those behind a concept's skill that it need not word: they cannot matter, or shape a concept that it names."""
    behind = options_behind
    return {
        # It starts from the rows of sepsis3, but words the vasopressors itself.
        "septic-shock": behind("sepsis3") - behind("infusion_rows"),
        # It takes its hours from icustay_hourly, and scores no temperature and nothing with a plausible limit.
        "qsofa-score": behind("icustay_hourly") | {"alternate_items", "implausible_values", "temperature_rounding"},
        # It names kdigo_stages, and reads only arterial gases.
        "apache-ii-score": behind("kdigo_stages") - behind("bg") - behind("urine_output") | ARTERIAL_ONLY,
        # Its urine keeps to the stay, and spans no long gap, under every set.
        "sofa-2-score": ARTERIAL_ONLY | NOT_IN_SOFA | {"outside_stay", "urine_gaps"},
        # It reads only the date of death and hospital mortality, and no flow or setting that could be rejected.
        "ventilator-free-days": behind("outcomes") | {"implausible_values"},
        # Comfort care is only ever charted, and the option changes only orders.
        "extubation-and-reintubation": {"code_status_entries"},
        # It reads only arterial gases, and no temperature.
        "ards-oxygenation": ARTERIAL_ONLY | {"temperature_rounding"},
        # It scores nothing with a plausible limit.
        "news2-score": {"implausible_values"},
    }.get(name, set())


@pytest.mark.slow
@pytest.mark.parametrize("name", OF_CONCEPTS)
@pytest.mark.parametrize("definitions", [DEFAULT_DEFINITIONS, PAPER_DEFINITIONS])
def test_each_value_of_an_option_behind_a_concept_changes_its_skill(name, definitions):
    # The plausible weights lie inside either range.
    overruled = {"weight_range"} if resolve(definitions).values["implausible_values"] == "rejected" else set()
    for option in options_of(name, ["mimic-iv"]) - unworded_options(name) - overruled:
        choices = [(), *((option, value) for value in other_values(options()[option], definitions))]
        texts = {rules_with(name, "mimic-iv", definitions, *choice) for choice in choices}
        assert len(texts) == len(choices) > 1, option


def test_qsofa_words_the_hours_of_a_stay_without_a_heart_rate():
    assert "without a heart rate takes `intime` and `outtime`" in rendered("qsofa-score")
    assert "without a heart rate has none" in text_of("qsofa-score", "mimic-code")


def test_shock_window_may_be_unlimited_and_its_lactate_a_fraction():
    text = text_of("septic-shock", overrides={"shock_hours_after": "unlimited", "shock_lactate_threshold": 2.5})
    assert "before the suspicion and never closes" in text
    assert "It is high above 2.5." in text


@pytest.mark.parametrize("name", WITH_MODELS)
def test_options_behind_no_model_of_a_skill_leave_it_alone(name):
    behind = options_of(name)
    changes = {key: other_values(option, own_set(name))[-1] for key, option in options().items() if key not in behind}
    files = skills.files(name, overrides=changes)
    assert rules_of(files) == rules_of(default_files(name))
    assert front_matter_and_body(files)[0] == front_matter_and_body(default_files(name))[0]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("apsiii-score", "a respiratory rate from 6 and below 13 earns 0"),
        ("baseline-creatinine", "item 50912, 52546 or 52024 (at least 0.05 and at most 50)"),
        ("kdigo-aki-staging", "item 226512 (at least 20 and at most 400)"),
        ("sofa-score", "**2** if any ratio below 300"),
        ("urine-output-rate", "the values of item 227489 that are not negative"),
        ("vasopressor-equivalents", "angiotensin II \u00d7 10"),
    ],
)
def test_skill_words_the_corrections(name, words):
    assert words not in rendered(name)
    assert words in text_of(name, "corrected")


def test_skill_words_the_chosen_definitions():
    assert "Keep the fraction" in text_of("baseline-creatinine")
    assert "It is a whole number" in text_of("baseline-creatinine", "mimic-code")
    assert "**1** above 50, up to and including 60" in rendered("comorbidity-score")
    assert "**1** from 50, below 60" in text_of("comorbidity-score", "mimic-code")
    assert "the recent low is at most 3.7" in rendered("kdigo-aki-staging")
    assert "3.7" not in text_of("kdigo-aki-staging", "mimic-code")
    text = text_of("suspicion-of-infection", overrides={"culture_before_hours": 36})
    assert "with `culture_before_hours` set to 36" in text
    assert "exactly 36 hours before" in text
    assert "date less 2 d" in text
