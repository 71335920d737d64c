"""The concept catalogue under docs/ says what the YAML says."""

from icu_concepts import catalogue
from project_tools.generate import concept_pages


def test_the_committed_pages_are_current():
    committed = {path.name: path.read_text(encoding="utf-8") for path in concept_pages.FOLDER.iterdir()}

    assert committed == concept_pages.pages(), "Stale: run `make generate`."


def test_every_table_has_an_entry_with_its_columns_and_limits():
    text = " ".join(" ".join(concept_pages.pages().values()).split())

    for model in catalogue.public_models():
        entry = text.split(f"## {model.name} ")[1].split("## ")[0]
        assert all(f"| `{column.name}` | {column.unit or ''}" in entry for column in model.columns), model.name
        assert all(" ".join(limit.split()) in entry for limit in model.limits), model.name
