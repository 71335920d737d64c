"""The concept catalogue under docs/ says what the YAML says."""

import re

from icu_concepts.library import catalogue
from icu_concepts.library.options import DEFAULT_DEFINITIONS, options
from tools.generate import concept_pages


def test_the_committed_pages_are_current():
    committed = {path.name: path.read_text(encoding="utf-8") for path in concept_pages.FOLDER.iterdir()}

    assert committed == concept_pages.pages(), "Stale: run `make generate`."


def test_every_table_has_an_entry_with_its_columns_and_limits():
    text = " ".join(" ".join(concept_pages.pages().values()).split())

    for model in catalogue.public_models():
        entry = text.split(f"## {model.name} ")[1].split("## ")[0]
        assert all(f"| `{column.name}` | {column.unit or ''}" in entry for column in model.columns), model.name
        assert all(" ".join(limit.split()) in entry for limit in model.limits), model.name


def test_a_concept_has_a_few_limits_of_one_line_that_hold_by_default():
    for model in catalogue.concepts():
        assert len(model.limits) <= 5, model.name
        for limit in model.limits:
            assert len(" ".join(limit.split())) <= 160, f"{model.name}: {limit}"
            assert not re.search("under `?(mimic-code|m4bench)", limit, re.IGNORECASE), f"{model.name}: {limit}"


def test_an_entry_describes_the_default_build():
    """What holds only under another set names that set. An option is named only where no set changes it."""
    known = options()
    for model in catalogue.public_models():
        columns = (column.description for column in model.columns)
        text = " ".join(" ".join([model.description, model.grain, model.no_key or "", *model.limits, *columns]).split())
        for lead, name, value in re.findall(r"(\w+ \(?)`(\w+)=([\w.]+)`", text):
            option, place = known[name], f"{model.name}: {name}={value}"
            assert model.kind == "concept" and value in option.values, place
            assert (lead == "default (") == (value == option.sets[DEFAULT_DEFINITIONS]), place
            assert value not in option.sets.values() or len(set(option.sets.values())) == 1, place
        assert model.kind == "concept" or not re.search("by default|by option", text, re.IGNORECASE), model.name
