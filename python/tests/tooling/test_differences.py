"""docs/differences.md says what the options do to the demos."""

import pytest

from icu_concepts.library import catalogue
from icu_concepts.library.options import options
from tools import differences


def test_the_page_lists_each_option_under_every_set_that_changes_it():
    sections = differences.PAGE.read_text(encoding="utf-8").split("\n## ")
    by_title = {section.partition("\n")[0]: section for section in sections}

    for name, option in options().items():
        changed = {of_set: value for of_set, value in option.sets.items() if value != option.sets["mimic-code"]}
        places = {f"From `mimic-code` to `{of_set}`": value for of_set, value in changed.items()}
        for title, value in (places or {"Choices that no set changes": option.sets["mimic-code"]}).items():
            rows = [line for line in by_title[title].splitlines() if line.startswith(f"| `{name}`")]
            assert len(rows) == 1 and f"| `{value}`: " in rows[0], f"{name} is stale: run `make differences`."


def test_the_page_has_the_limits_of_the_peers_sets():
    text = differences.PAGE.read_text(encoding="utf-8")

    for model in catalogue.models():
        for limit in model.peer_limits:
            assert limit.startswith(("Under `mimic-code`", "Under `m4bench`")), model.name
            assert f"| {' '.join(limit.split())} |" in text, f"{model.name} is stale: run `make differences`."


@pytest.mark.slow
def test_the_committed_page_is_current(test_data, tmp_path):
    staged = differences.stage_demos(test_data, tmp_path / "icu.duckdb")

    assert differences.PAGE.read_text(encoding="utf-8") == differences.page(staged), "Run `make differences`."
