"""The worked studies run on the open demos, and give the figures that their page shows."""

import re
import runpy
from xml.etree import ElementTree

import duckdb
import matplotlib.pyplot as plt
import pytest

import icu_concepts
from icu_concepts.library.rebuilding import Rebuilder
from icu_concepts.paths import PROJECT_ROOT
from support.running import analysis_rows

STUDIES = PROJECT_ROOT / "analyses" / "study"


def page():
    return (STUDIES.parent / "README.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def both(mimic, eicu, tmp_path_factory):
    """What prediction reads of a file with both demos, without a third build."""
    path = tmp_path_factory.mktemp("both") / "both_demos.duckdb"
    with duckdb.connect(path) as connection:
        connection.execute(f"""
            attach '{mimic}' as mimic (read_only); attach '{eicu}' as eicu (read_only);
            create schema meta; create schema study;
            create table meta.built as from mimic.meta.built;
            create table study.variables as from mimic.study.variables;
            create table study.stays as from mimic.study.stays union all from eicu.study.stays;
            create table study.hourly as from mimic.study.hourly union all from eicu.study.hourly
        """)
    return path


@pytest.fixture
def run_study(tmp_path, monkeypatch, capsys):
    """Checks what a script prints and writes, and gives its variables."""

    def run_study(name, database):
        monkeypatch.setenv("ICU_CONCEPTS_DATABASE", str(database))
        monkeypatch.chdir(tmp_path)
        plt.switch_backend("agg")

        study = runpy.run_path(str(STUDIES / f"{name}.py"), run_name="__main__")

        plt.close("all")
        folder, size = tmp_path / "results" / name, len(study["chosen"].stays)
        assert f"```text\n{capsys.readouterr().out}```" in page()
        assert ElementTree.parse(folder / "flow_chart.svg").getroot()[-1].text == f"{size:,} stays of {size:,} patients"
        assert f"\nn,,,{size}," in (folder / "table_1.csv").read_text(encoding="utf-8")
        [figure] = folder.glob("*.png")
        assert plt.imread(figure).std() > 0
        return study

    return run_study


def test_the_index_and_survival(run_study, eicu):
    stays = run_study("index_survival", eicu)["stays"]

    dead = stays[stays["died"] == 1]
    assert (dead["days"] * 24 + 24).tolist() == pytest.approx((dead["follow_up_days"] * 24).tolist())
    assert set(stays.loc[stays["died"] == 0, "days"]) == {28}


def test_steroids_from_a_landmark(run_study, eicu):
    stays = run_study("steroids_landmark", eicu)["stays"]

    assert (stays["steroid_hour"] - stays["sepsis_hour"]).dropna().between(0, 24, inclusive="left").all()
    assert (stays["survival_days"] * 24 > stays["sepsis_hour"] + 24).all()
    assert set(stays["hospital_charts_medications"]) == {1}


def test_prediction_learns_nothing_from_the_database_that_tests_it(run_study, both):
    study = run_study("mortality_prediction", both)

    learnt, features = study["model"].best_estimator_[0].statistics_.tolist(), study["features"]
    assert learnt == pytest.approx(features.loc["eicu"].median().fillna(0).tolist())
    assert learnt != pytest.approx(features.median().fillna(0).tolist())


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
        stays = rebuilder.under(definitions, options, without=["eicu", "clif"])["study_stays"]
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
