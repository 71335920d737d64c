"""The paragraph for a methods section."""

import re
from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest

from icu_concepts import IcuConceptsError, methods
from icu_concepts.database.opening import reading
from icu_concepts.database.record import Record, read_record
from icu_concepts.describing import rules
from icu_concepts.describing.citations import Bibliography
from icu_concepts.describing.paragraph import paragraph
from icu_concepts.describing.rules import PLACEHOLDER, foundations
from icu_concepts.describing.settings import clauses, setting, subject, value_words
from icu_concepts.library import catalogue
from icu_concepts.library.lifting import stated
from icu_concepts.library.options import definition_sets, options, resolve
from support import editing
from support.running import change

OPTIONS = options()
NAMES = {model.name for model in catalogue.public_models()}
UNFIT = re.compile(
    r"(?i:default|instead|precedence|\boptions?\b|\brows?\b|\bcolumns?\b|\bseeds?\b)"
    r"|NULL|[\n`{}_=]|\.\.|  |\. (?!q)[a-z]"
)
# Spans that no option sets, and that happen to equal one's usual value.
FIXED_SPANS = re.compile(
    r"6 hours before (ICU entry|unit admission) (to|and) 24 hours after it|(and|to) 24 hours after it(?=\. A component)"
    r"|(last|the|up to) 24 hours after (ICU entry|unit admission)|entry to 24 hours|last 24 hours|12 and 24 hours"
    r"|previous 48 hours|48 hours (apart|from ICU entry)|6 hours old|at most 4 hours"
    r"|24 hours before hospital admission|72 hours after it\. A sign less than 48 hours"
)


@pytest.fixture(scope="module")
def record(sample_database):
    with reading(sample_database) as connection:
        return read_record(connection, sample_database)


@pytest.fixture(autouse=True)
def options_read_once(monkeypatch):
    """Reading the macros would take most of the sweep's time."""
    for module in ("icu_concepts.database.record", "icu_concepts.describing.paragraph"):
        monkeypatch.setattr(f"{module}.options", lambda: OPTIONS)


def rebuilt(record, definitions, **changes):
    """The record of a build in which every table, references too, followed these options."""
    labels = {"definitions": definitions, "options": resolve(definitions, changes).values}
    return Record(record.path, {name: replace(built, **labels) for name, built in record.tables.items()})


def text(record, *names):
    return paragraph([catalogue.find(name) for name in names], record).split("\n\n")[0]


def without_names(words):
    return re.sub(r"[\w.]*\w", lambda word: "X" if word[0] in NAMES else word[0], words)


@pytest.mark.parametrize("definitions", definition_sets())
@pytest.mark.parametrize("nth", [None, 0, 1, 2, 3])
def test_every_table_is_described_with_the_values_that_were_built_and_no_others(record, definitions, nth):
    choices = {} if nth is None else {name: o.values[nth % len(o.values)] for name, o in OPTIONS.items() if o.values}
    built = rebuilt(record, definitions, **choices)
    values, changed = built.latest.option_values, built.latest.changed_options
    for model in catalogue.public_models():
        words = text(built, model.name)
        assert not UNFIT.search(without_names(words)), (model.name, UNFIT.search(without_names(words)))
        datasets = ("mimic-iv", "eicu", "clif") if model.is_study_table else (model.dataset,)
        for name in set(built.require(model).options_used) - set(model.meta.get("methods_without", ())):
            option = OPTIONS[name]
            assert (subject(option) in words.partition(f"The {model.kind} ")[0]) == (name in changed), (
                model.name,
                name,
            )
            if not option.is_numeric:
                said = {value: {setting(option, value, d).lower() for d in datasets} for value in option.values}
                found = {clause for of_value in said.values() for clause in of_value if clause in words.lower()}
                assert found <= said[values[name]] and (found or name not in changed), (model.name, name)


def test_a_changed_number_stands_once_and_the_usual_one_nowhere(record):
    numeric = [option for option in OPTIONS.values() if option.is_numeric]
    odd = {option.name: 101 + nth for nth, option in enumerate(numeric)} | {
        "ards_confirm_hours": 19,
        "qsofa_gcs_max": 11,
        "shock_lactate_threshold": 3.25,
    }
    built = rebuilt(record, "corrected", **odd)
    for model in catalogue.public_models():
        words = re.sub(r"\[[\d, ]+\]|changed \d+", "", text(built, model.name))
        for option in (option for option in numeric if option.name in built.require(model).options_used):
            assert len(re.findall(rf"\b{odd[option.name]}\b", words)) == 1, (model.name, option.name)
            usual = value_words(option, option.sets["corrected"]) + (" mmol" if option.number else "")
            assert not re.search(rf"\b{usual}\b", FIXED_SPANS.sub("", words)), (model.name, option.name)


def test_a_changed_window_is_stated_in_its_rule(sample_copy):
    patch = """'{"culture_before_hours": 36}'"""
    change(sample_copy, f"update meta.built set options = json_merge_patch(options, {patch})")
    sepsis, age = (methods(name, database=sample_copy) for name in ("sepsis3", "age"))

    assert "an antibiotic order with a culture from 36 hours before it to 24 hours after it" in sepsis
    assert "We changed one setting: the window for a culture before an antibiotic." in sepsis and "72" not in sepsis
    assert "Singer" in sepsis and "Vincent" in sepsis and "eicu-code" not in sepsis
    assert "counted in calendar years" in age and "culture" not in age and "changed" not in age
    change(sample_copy, "drop table mimiciv_derived.sepsis3")
    with pytest.raises(IcuConceptsError, match="sepsis3 is not built"):
        methods("sepsis3", database=sample_copy)


def test_all_tables_together_cite_every_numbered_work(record):
    words, works = paragraph(catalogue.public_models(), record).split("\n\n")

    for model in catalogue.public_models():
        assert len(re.findall(rf"The {model.kind} {model.name}( \[[\d, ]+\])? gives \w", words)) == 1, model.name
    cited = {int(number) for group in re.findall(r"\[([\d, ]+)\]", words) for number in group.split(",")}
    assert cited == set(range(1, len(works.splitlines()) + 1))
    assert re.search(r"mimic-code \[\d+\].* eicu-code \[\d+\]", words) and "made-up data" in words


def test_a_second_table_brings_back_no_concept_that_has_no_bearing(record):
    assert "sepsis3" not in text(record, "study.hourly", "study.aki_episodes")
    assert "sepsis3" in text(record, "study.stays", "study.aki_episodes")


def test_a_reference_has_the_papers_rules_beside_a_concept_with_its_own(record):
    concept, reference = text(record, "mimic_sepsis3", "sepsis3").split("We also derived reference tables")

    assert '"corrected"' in concept and "last GCS that could be tested" in concept and "GCS of 15" not in concept
    assert '"m4bench"' in reference and "GCS of 15" in reference and "swabs and serology counted" in reference
    assert "ventilation [" in text(record, "mimic_sepsis3")


def test_references_of_an_older_release_are_variants_and_later_parents_do_not_count(record):
    def of_old(built):
        made_from = [name.removeprefix("m4bench_") for name in built.made_from]
        return replace(built, version="0.2.0", made_from=made_from, built_at=built.built_at - timedelta(days=1))

    tables = {name: of_old(built) for name, built in rebuilt(record, "corrected").tables.items()}
    mixed = Record(record.path, tables | {name: record.tables[name] for name in ("stg_icustays", "sirs")})

    words = text(mixed, "mimic_sofa_24h")
    assert "variants of reference tables" in words and 'icu-concepts 0.2.0, under its "corrected"' in words
    assert f"icu-concepts 0.2.0 and {record.latest.version}," in text(mixed, "sirs")


def test_a_study_table_says_on_which_database_a_rule_held(record):
    both = text(rebuilt(record, "corrected", angiotensin_ii="left_out", drug_lists="original"), "study.stays")
    assert (
        "On MIMIC-IV and CLIF, intubated patients kept" in both and "On MIMIC-IV, angiotensin II was left out" in both
    )
    assert "; on eICU, drug names were taken from the lists of mimic-code and eicu-code" in both

    assert "On CLIF, antibiotics were doses given" in both
    assert not re.search("eICU|CLIF|On MIMIC-IV|diagnosis of infection", text(only(record, "mimic-iv"), "study.stays"))


def only(record, dataset):
    """The record of a build of one database."""
    kept = {name: built for name, built in record.tables.items() if built.dataset in (dataset, None)}
    study = (model.dbt_name for model in catalogue.models() if "study" in model.path.parts)
    kept |= {name: replace(record.tables[name], dataset=dataset) for name in study}
    tables = {name: replace(built, made_from=[*filter(kept.get, built.made_from)]) for name, built in kept.items()}
    return Record(record.path, tables)


def test_a_site_s_paragraph_is_true_of_clif_alone(record):
    models = [model for model in catalogue.concepts() if model.dataset == "clif" or model.is_study_table]
    site = only(rebuilt(record, "corrected", clif_bridge_procedures="true"), "clif")
    whole = paragraph(models, site)

    assert "(CLIF) [1]" in whole and "[1] The CLIF Consortium" in whole and whole.count("CLIF Consortium") == 1
    assert not re.search("MIMIC-IV|eICU|PhysioNet|Sci Data|antibiotic order|to orders|Monitors|[Tt]he choice of", whole)
    assert "a given dose of a systemic antibiotic" in text(site, "clif.septic_shock")
    for said in ("Antibiotics were doses given", "A stay went on through", "90-day mortality were not given"):
        assert said in text(site, "study.stays")


def test_a_rule_names_only_what_its_table_is_made_from(record):
    for model in catalogue.public_models():
        built = record.require(model)
        parents = {name.removeprefix("m4bench_") for name in built.made_from}
        texts = " ".join([model.meta.get("methods", ""), *model.meta.get("methods_on", {}).values()])
        assert set(PLACEHOLDER.findall(texts)) <= set(built.options_used), model.name
        parents |= {name.replace("clif_common_", "clif_") for name in parents}
        assert {foundation.dbt_name for foundation in foundations(model)} <= parents, model.name
        assert set(model.meta.get("methods_without", ())) <= {
            *built.options_used,
            *(name.removeprefix("eicu_") for name in parents),
        }


def test_each_clause_belongs_to_a_value_and_a_new_option_needs_none():
    for name, written in clauses().items():
        option = OPTIONS[name]
        kinds = {"number"} if option.is_numeric else {*option.values, *(["zone"] if option.time_zone else [])}
        assert written.keys() - {"about", "eicu", "clif"} == kinds, name
        assert {*written.get("eicu", ()), *written.get("clif", ())} <= kinds, name
        assert all("{}" in written[kind] for kind in kinds & {"number", "zone"}), name
    new = replace(OPTIONS["culture_after_hours"], name="fever_hours", meaning="How long a fever lasts")
    assert setting(new, 1) == 'the choice of how long a fever lasts was "1 hour"'


def test_a_word_in_place_of_a_number_has_no_unit():
    after = OPTIONS["shock_hours_after"]
    assert setting(after, 48).endswith("was 48 hours") and setting(after, "unlimited").endswith("was unlimited")
    assert setting(OPTIONS["shock_lactate_threshold"], 2.5).endswith("above 2.5 mmol/L")


def test_a_work_that_is_cited_in_two_forms_has_one_number():
    works = Bibliography()
    cited = ["Teasdale, Lancet 1974", "Teasdale, Lancet 1974;2:81 (the scale)", "Teasdale, Lancet 1974;2:99"]
    assert [works.cite([work]) for work in cited] == [" [1]", " [1]", " [2]"]
    assert str(works).startswith("[1] Teasdale, Lancet 1974;2:81.")


@pytest.mark.parametrize("names", [("sofa", "norepinephrine_equivalent_dose"), ("study.stays",)])
def test_a_paper_is_cited_only_under_the_option_that_uses_it(record, names):
    def cited(**changes):
        described = paragraph([catalogue.find(name) for name in names], rebuilt(record, "corrected", **changes))
        return [name for name in ("Goradia", "Kotani", "Rice") if name in described.split("\n\n")[1]]

    assert cited() == ["Goradia"]
    assert cited(nee_formula="kotani", respiration_without_gas="spo2_ratio") == ["Kotani", "Rice"]


def test_a_window_is_the_one_in_the_model_s_sql(record, tmp_path, monkeypatch):
    editing.replace(
        editing.copy_project(tmp_path) / "models/mimiciv/firstday/steps/first_days.sql", "'6' hour", "'5' hour"
    )
    sirs = [catalogue.find("sirs")]

    assert "from 6 hours before ICU entry" in paragraph(sirs, record)
    monkeypatch.setattr(rules, "stated", partial(stated, root=tmp_path))
    assert "from 5 hours before ICU entry" in paragraph(sirs, record)
