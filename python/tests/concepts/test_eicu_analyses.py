"""The concepts that have no expected table agree with facts that they do not read, as the manual says they do."""

import pytest

from icu_concepts.paths import PROJECT_ROOT
from support.running import analysis_rows


@pytest.fixture(scope="module")
def demo(dataset_build):
    return dataset_build("eicu-demo").database


def test_mortality_rises_with_first_day_sofa(demo):
    percents = [row[-1] for row in analysis_rows(demo, "eicu/mortality_by_first_day_sofa.sql")]

    assert percents == sorted(percents) and percents[-1] > 10 * percents[0]


def test_ventilation_agrees_with_apache(demo):
    for _, both, apache_only, episodes_only, neither in analysis_rows(demo, "eicu/ventilation_against_apache.sql"):
        assert both / (both + apache_only) > 0.95
        assert neither / (neither + episodes_only) > 0.95


@pytest.mark.parametrize("path", sorted((PROJECT_ROOT / "analyses" / "eicu").iterdir()), ids=lambda path: path.stem)
def test_the_manual_has_the_current_figures(demo, path):
    table = "\n".join(f"| {' | '.join(map(str, row))} |" for row in analysis_rows(demo, f"eicu/{path.name}"))

    assert table in (PROJECT_ROOT / "docs" / "eicu.md").read_text(encoding="utf-8")
