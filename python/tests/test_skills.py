"""A skill says what its reference model does, and changes when the model's facts do."""

import re
import shutil
from functools import cache

import jinja2
import pytest
from skills_ref import validate

from icu_concepts import catalogue, skills
from icu_concepts.errors import UsageError
from icu_concepts.options import DEFAULT_DEFINITIONS, definition_sets, options
from icu_concepts.paths import PROJECT_ROOT
from icu_concepts.tasks import tasks

COMMITTED = PROJECT_ROOT / "skills"
SQL = re.compile(
    r"```|\bselect\b[^.]*\bfrom\b|\b(group|order|partition) by\b|\b(left|inner) join\b|\bcase when\b|\bcoalesce\(",
    re.IGNORECASE,
)
PROJECT_NAMES = re.compile(r"_derived\b|\breference\.\w|\b(stg|ref)_\w|\b(models|macros|seeds)/|\.(sql|yml|csv)\b")

# Options in a reference's lineage that cannot change its rows, so that its skills need no words for them.
ARTERIAL_ONLY = {"gas_ratios"}  # The scores read no other gases.
NOT_IN_SOFA = {"alternate_items", "temperature_rounding", "true_zeros"}  # Temperature and unscored blood counts.
CANNOT_AFFECT = {
    # The reference always cuts gases to the first day.
    "mimic_apsiii_24h": ARTERIAL_ONLY | {"score_gas_window"},
    # Its codes are no ranges.
    "mimic_creatinine_baseline": {"diagnosis_codes"},
    # Its codes are no ranges, it has no smoothed stage, and a reversed weight is never in force.
    "mimic_kdigo_48h": {"diagnosis_codes", "other_stays", "reversed_intervals"},
    # It scores no blood count.
    "mimic_meld_24h": {"alternate_items", "true_zeros"},
    # It scores no glucose.
    "mimic_oasis_24h": {"implausible_values"},
    "mimic_sapsii_24h": ARTERIAL_ONLY,
    # Its urine is not per kilogram.
    "mimic_sepsis3": ARTERIAL_ONLY | NOT_IN_SOFA | {"weight_precision", "weight_range"},
    # It scores no ratio, and nothing with a plausible limit.
    "mimic_sirs_24h": ARTERIAL_ONLY | {"fio2_range", "implausible_values", "threshold_arithmetic"},
    "mimic_sofa_24h": ARTERIAL_ONLY | NOT_IN_SOFA,
    # A reversed weight is never in force.
    "mimic_urine_output_rate": {"reversed_intervals"},
}


@cache
def rendered(name):
    return skills.render(name)


def rules_of(text):
    """A skill without the sentence that names its definitions, which changes whatever the rules say."""
    return re.sub(r"These rules follow .*", "", text)


def changed_project(folder, file, old, new):
    """A copy of what skills read, with one edit. Few models, because parsing their YAML is the slow part."""
    for part in ("macros", "seeds", "models/reference", "models/mimiciv/medication"):
        shutil.copytree(PROJECT_ROOT / part, folder / part)
    for number, blocks in enumerate((PROJECT_ROOT / "models").rglob("*.md")):
        shutil.copy(blocks, folder / "models" / f"{number}.md")
    path = next(folder.rglob(file))
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    return folder


@pytest.mark.parametrize("name", skills.names())
def test_committed_skill_is_current(name):
    committed = (COMMITTED / name / "SKILL.md").read_text(encoding="utf-8")
    assert committed == rendered(name), "Stale: run `make generate`."


def test_models_templates_and_folders_name_the_same_skills():
    assert {model.skill for model in catalogue.models() if model.skill} == set(skills.names())
    assert {model.skill for model in catalogue.references()} == set(skills.names())
    files = {path for path in COMMITTED.rglob("*") if path.is_file()}
    assert files == {COMMITTED / name / "SKILL.md" for name in skills.names()}


@pytest.mark.parametrize("definitions", definition_sets())
def test_skills_are_valid_and_hold_no_sql_or_project_names(definitions, tmp_path):
    paths = skills.write(tmp_path, definitions)
    assert len(paths) == len(skills.names())
    for path in paths:
        text = path.read_text(encoding="utf-8")
        assert validate(path.parent) == []
        assert "The target table is not available" in text
        assert f"the `{definitions}` definitions" in text
        assert re.search(r"## References\n\n- ", text), path.parent.name
        assert SQL.search(text) is None
        assert PROJECT_NAMES.search(text) is None


def test_no_skill_names_a_withheld_table_with_its_schema():
    concepts = {model.table for model in catalogue.concepts()}
    for task in tasks().values():
        withheld = {*(concepts if task.withheld == "all" else task.withheld), task.reference.table}
        assert task.skills, task.name
        for name in task.skills:
            qualified = set(re.findall(r"\w[`\"]?\.[`\"]?(\w+)", rendered(name)))
            assert not qualified & withheld, (task.name, name)


def test_templates_hold_no_item_id_or_threshold():
    """0, 1 and 100 are allowed, as flags and for percentages."""
    not_facts = re.compile(r"\{#.*?#\}|^\d\. |Sepsis-3|sepsis-3", re.DOTALL | re.MULTILINE)
    for path in skills.TEMPLATES.rglob("*.j2"):
        numbers = re.findall(r"\b\d+(?:\.\d+)?\b", not_facts.sub("", path.read_text(encoding="utf-8")))
        assert set(numbers) <= {"0", "1", "100"}, path.name


@pytest.mark.parametrize(
    ("name", "file", "old", "new", "words"),
    [
        ("baseline-creatinine", "lab_items.csv", "50912", "59999", "item 59999 (above 0 and at most 150)"),
        ("suspicion-of-infection", "drug_names.csv", "zosyn", "newcillin", '"newcillin"'),
        ("sofa-score", "clinical/sofa.sql", "'<', 150", "'<=', 140", "**1** if platelets at most 140"),
        ("sofa-score", "ventilation_evidence.csv", "Oxymizer", "Oxymizer ", '"Oxymizer "'),
        ("vasopressor-equivalents", "vasoactive.sql", "[1, 100]", "[1, 150]", "dopamine / 150"),
        ("urine-output-rate", "references.sql", "'decimals': 3", "'decimals': 5", "5 decimals and then to 4"),
        ("sepsis-3-cohort", "sepsis.sql", "'sofa_at_least': 2", "'sofa_at_least': 3", "a total of at least 3"),
        ("oasis-score", "eicu/oasis.sql", "'<', 671]", "'<', 670]", "**10** if urine below 670"),
        ("gcs-calculation", "eicu_nursing_items.csv", "GCS Total", "GCS Sum", 'name "GCS Sum"'),
        ("apsiii-score", "clinical/apsiii.sql", "7.60, [0, 25", "7.65, [1, 25", "| from 7.65 | **1** below 25;"),
        ("comorbidity-score", "diagnosis_codes.csv", "infarct,9,410,", "infarct,9,408,409", "ICD-9 408\u2013409, 412"),
        ("kdigo-aki-staging", "clinical/kdigo.sql", "'rise': 0.3", "'rise': 0.4", "the recent low + 0.4"),
        ("meld-score", "dialysis_items.csv", "227525", "229999", "item 227536 or 229999"),
    ],
)
def test_skill_follows_the_project(name, file, old, new, words, tmp_path):
    assert words not in rendered(name)
    assert words in skills.render(name, root=changed_project(tmp_path, file, old, new))


@pytest.mark.parametrize(
    ("name", "file", "old", "new", "error"),
    [
        ("sepsis-3-cohort", "infection.sql", "is_positive desc", "specimen", jinja2.UndefinedError),
        ("sepsis-3-cohort", "ref_mimic_sepsis3.yml", "name: sofa_time", "name: hour", jinja2.UndefinedError),
        ("sofa-score", "chart_items.csv", "vitalsign,mbp,", "vitalsign,map,", LookupError),
    ],
)
def test_a_fact_without_words_is_an_error(name, file, old, new, error, tmp_path):
    with pytest.raises(error):
        skills.render(name, root=changed_project(tmp_path, file, old, new))


def other_values(option):
    return [value for value in option.values or (36, 60) if value != option.sets[DEFAULT_DEFINITIONS]]


@cache
def rules_with(name, dataset, option=None, value=None):
    text = skills.render(name, overrides={option: value}) if option else rendered(name)
    on_mimic, _, on_eicu = rules_of(text).partition("\n# On eICU\n")
    return on_eicu if dataset == "eicu" else on_mimic


@pytest.mark.slow
@pytest.mark.parametrize("reference", catalogue.references(), ids=lambda reference: reference.name)
def test_each_value_of_an_option_behind_a_reference_changes_its_skills(reference):
    names = next(task.skills for task in tasks().values() if task.reference.name == reference.name)
    behind, unworded = skills.options_behind(reference.dbt_name), set()
    for option in behind:
        choices = [(), *((option, value) for value in other_values(options()[option]))]
        texts = {tuple(rules_with(name, reference.dataset, *choice) for name in names) for choice in choices}
        if len(texts) < len(choices):
            unworded.add(option)
    assert unworded == CANNOT_AFFECT.get(reference.name, set())


@pytest.mark.parametrize("name", skills.names())
def test_options_behind_no_reference_of_a_skill_leave_it_alone(name):
    references = [model for model in catalogue.references() if model.skill == name]
    behind = set().union(*(skills.options_behind(model.dbt_name) for model in references))
    changes = {option.name: other_values(option)[-1] for option in options().values() if option.name not in behind}
    assert rules_of(skills.render(name, overrides=changes)) == rules_of(rendered(name))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("apsiii-score", "a respiratory rate from 6 and below 13 earns 0"),
        ("baseline-creatinine", "item 50912 (above 0 and at most 50)"),
        ("kdigo-aki-staging", "item 226512 (at least 20 and at most 400)"),
        ("sofa-score", "**2** if any ratio below 300"),
        ("urine-output-rate", "the values of item 227489 that are not negative"),
        ("vasopressor-equivalents", "angiotensin II \u00d7 10"),
    ],
)
def test_skill_words_the_corrections(name, words):
    assert words not in rendered(name)
    assert words in skills.render(name, "corrected")


def test_skill_words_the_chosen_definitions():
    assert "Keep the fraction" in skills.render("baseline-creatinine")
    assert "It is a whole number" in skills.render("baseline-creatinine", "mimic-code")
    assert "**1** above 50, up to and including 60" in rendered("comorbidity-score")
    assert "**1** from 50, below 60" in skills.render("comorbidity-score", "mimic-code")
    assert "the recent low is at most 3.7" in rendered("kdigo-aki-staging")
    assert "3.7" not in skills.render("kdigo-aki-staging", "mimic-code")
    text = skills.render("suspicion-of-infection", overrides={"culture_before_hours": 36})
    assert "with `culture_before_hours` set to 36" in text
    assert "exactly 36 hours before" in text
    assert "date less 2 d" in text


def test_unknown_skill_is_refused_with_the_names():
    with pytest.raises(UsageError, match="sofa-score"):
        skills.render("sofa")
