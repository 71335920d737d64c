"""The paragraph for a methods section."""

import re
from dataclasses import replace

import pytest

from icu_concepts import IcuConceptsError, catalogue, methods
from icu_concepts.describing.citations import Bibliography
from icu_concepts.describing.settings import clauses, setting
from icu_concepts.options import options
from running import change


def test_every_concept_is_described_and_every_reference_is_cited(sample_database):
    names = [model.name for model in catalogue.concepts()]
    paragraph, references = methods(names, database=sample_database).split("\n\n")

    assert all(re.search(rf"The concept {name}( \[[\d, ]+\])? gives \w", paragraph) for name in names)
    assert not re.search(r"[\n`{]|NULL", paragraph)
    assert "On eICU this is an approximation." in paragraph
    cited = {int(number) for group in re.findall(r"\[([\d, ]+)\]", paragraph) for number in group.split(",")}
    assert cited == set(range(1, len(references.splitlines()) + 1))
    assert re.search(r"mimic-code \[\d+\].* eicu-code \[\d+\]", paragraph) and "made-up data" in paragraph


def test_the_options_are_the_recorded_ones_of_the_concept_and_its_parents(sample_copy):
    patch = """'{"culture_before_hours": 48}'"""
    change(sample_copy, f"update meta.built set options = json_merge_patch(options, {patch})")
    sepsis, age = (methods(name, database=sample_copy) for name in ("sepsis3", "age"))

    assert "precede the antibiotic by up to 48 hours (instead of 72 hours)" in sepsis
    assert "follow the antibiotic by up to 24 hours" in sepsis and "counted as elapsed time" in sepsis
    assert "Singer" in sepsis and "Vincent" in sepsis and "eicu-code" not in sepsis
    assert "fraction of a year" in age and "culture" not in age
    change(sample_copy, "drop table mimiciv_derived.sepsis3")
    with pytest.raises(IcuConceptsError, match="sepsis3 is not built"):
        methods("sepsis3", database=sample_copy)


def test_each_clause_belongs_to_a_value_and_a_new_option_needs_none():
    known = options()
    for name, written in clauses().items():
        assert "{}" in written if known[name].is_numeric else set(written) <= set(known[name].values), name
    new = replace(known["culture_after_hours"], name="fever_hours", meaning="How long a fever lasts")
    assert setting(new, 1) == 'the choice of how long a fever lasts was "1 hour"'


def test_a_word_in_place_of_a_number_has_no_unit():
    after = options()["shock_hours_after"]
    assert setting(after, 48).endswith("was 48 hours") and setting(after, "unlimited").endswith("was unlimited")
    assert setting(options()["shock_lactate_threshold"], 2.5).endswith("above 2.5 mmol/L")


def test_a_work_that_is_cited_in_two_forms_has_one_number():
    works = Bibliography()
    cited = ["Teasdale, Lancet 1974", "Teasdale, Lancet 1974;2:81 (the scale)", "Teasdale, Lancet 1974;2:99"]
    assert [works.cite([work]) for work in cited] == [" [1]", " [1]", " [2]"]
    assert str(works).startswith("[1] Teasdale, Lancet 1974;2:81.")


def test_a_paper_is_cited_only_under_the_option_that_uses_it(sample_copy):
    concepts = ["sofa", "norepinephrine_equivalent_dose"]

    def cited():
        return [name for name in ("Goradia", "Kotani", "Rice") if name in methods(concepts, database=sample_copy)]

    assert cited() == ["Goradia"]
    patch = '{"nee_formula": "kotani", "respiration_without_gas": "spo2_ratio"}'
    change(sample_copy, f"update meta.built set options = json_merge_patch(options, '{patch}')")
    references = methods(concepts, database=sample_copy).split("\n\n")[1]
    assert [name for name in ("Goradia", "Kotani", "Rice") if name in references] == ["Kotani", "Rice"]
