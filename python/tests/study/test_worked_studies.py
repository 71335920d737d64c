"""The worked studies run on the open demos, and give the figures that their page shows."""

import re
import runpy

import pytest

import icu_concepts
from icu_concepts.library.rebuilding import Rebuilder
from icu_concepts.paths import PROJECT_ROOT
from support.running import analysis_rows

STUDIES = PROJECT_ROOT / "analyses" / "study"


def page():
    return (STUDIES.parent / "README.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def mimic(dataset_build):
    return dataset_build("mimic-iv-demo").database


def test_the_sepsis3_cohort(mimic, monkeypatch, capsys):
    monkeypatch.setenv("ICU_CONCEPTS_DATABASE", str(mimic))

    runpy.run_path(str(STUDIES / "sepsis3_cohort.py"), run_name="__main__")

    attrition, baseline = capsys.readouterr().out.split("\n\n", 1)
    assert [line.split()[-6] for line in attrition.splitlines()[1:]] == ["140", "140", "100", "35"]
    assert attrition in page()
    assert "sofa, median [Q1,Q3]" in baseline


@pytest.mark.parametrize("name", ["mortality_by_sofa", "mortality_by_dose"])
@pytest.mark.parametrize("demo", ["mimic-iv-demo", "eicu-demo"])
def test_mortality(dataset_build, demo, name):
    rows = analysis_rows(dataset_build(demo).database, f"study/{name}.sql")

    known = [percent for _, band, _, _, percent in rows if not band.startswith("unknown")]
    assert known[-1] > 2 * known[0]
    assert "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows) in page()


def test_the_cohort_under_other_windows_and_definitions(mimic, tmp_path, monkeypatch, capsys):
    rebuilder = Rebuilder(mimic)

    def build_without_dbt(_, *, database, definitions, options, select):
        stays = rebuilder.under(definitions, options, without="eicu")["study_stays"]
        rebuilder.connection.execute(
            f"""
            attach '{database}' as variant;
            create schema if not exists variant.meta;
            create schema if not exists variant.study;
            create or replace table variant.meta.built as from built.meta.built;
            create or replace table variant.{select} as from {stays};
            detach variant
            """
        )

    monkeypatch.setattr(icu_concepts, "build", build_without_dbt)
    monkeypatch.setattr("sys.argv", ["sepsis3_sensitivity.py", "mimic-iv-demo"])
    monkeypatch.syspath_prepend(STUDIES)
    monkeypatch.chdir(tmp_path)

    runpy.run_path(str(STUDIES / "sepsis3_sensitivity.py"), run_name="__main__")

    assert f"```text\n{capsys.readouterr().out}```" in page()


def test_predicting_kidney_injury(mimic, monkeypatch, capsys):
    monkeypatch.chdir(mimic.parent)
    [(code, figures)] = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", page(), re.DOTALL)

    exec(code, {})

    assert capsys.readouterr().out.startswith(figures)
