"""The generated copies are current, and nothing that follows the options can reach a reference."""

import json
from pathlib import Path

import pytest

from icu_concepts import IcuConceptsError
from icu_concepts.building.dbt_process import work_folder
from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import options
from icu_concepts.library.rebuilding import Rebuilder
from icu_concepts.paths import PROJECT_ROOT
from support.editing import replace
from tools.generate import copies

AGE = Path("models/mimiciv/demographics/age.sql")
AGE_COPY = Path("models/generated/m4bench/mimiciv/m4bench_age.sql")
REFERENCE = Path("models/reference/ref_mimic_sepsis3.sql")


def test_the_committed_copies_are_current():
    assert copies.stale(PROJECT_ROOT) == [], "Run `make generate`."


def test_a_stale_edited_missing_or_extra_file_is_noticed_and_mended(project):
    edited, missing = AGE_COPY.with_name("m4bench_sofa.sql"), AGE_COPY.with_name("m4bench_gcs.yml")
    extra = AGE_COPY.with_name("m4bench_mine.sql")
    replace(project / AGE, "select", "select distinct")
    replace(project / edited, "select", "select distinct")
    (project / missing).unlink()
    (project / extra).write_text("select 1")

    assert copies.stale(project) == sorted([AGE_COPY, edited, missing, extra])
    copies.write(project)
    assert copies.stale(project) == []
    assert "select distinct" in (project / AGE_COPY).read_text()


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (REFERENCE, "m4bench_sepsis3", "sepsis3", r"ref_mimic_sepsis3 would read sepsis3.*ref\('m4bench_sepsis3'\)"),
        (REFERENCE, "m4bench_sepsis3", "m4bench_sepsis", "no model or seed sepsis"),
        (AGE, "ref('stg_patients')", "ref('h' ~ 'eight')", "m4bench_age would read height"),
    ],
    ids=["in a reference", "mistyped", "hidden from the renaming"],
)
def test_a_parent_that_follows_the_options_is_refused_and_nothing_is_written(project, file, old, new, message):
    replace(project / file, old, new)

    with pytest.raises(IcuConceptsError, match=message):
        copies.write(project)
    assert (project / AGE_COPY).read_bytes() == (PROJECT_ROOT / AGE_COPY).read_bytes()


def test_in_dbt_s_own_graph_every_option_above_a_reference_is_pinned(sample_database):
    [path] = work_folder(sample_database).glob("target*/manifest.json")
    nodes = json.loads(path.read_text())["nodes"]
    waiting = [f"model.icu_concepts.{model.dbt_name}" for model in catalogue.references()]
    for node in waiting:
        parents = nodes[node]["depends_on"].get("nodes", [])
        waiting += [parent for parent in parents if parent in nodes and parent not in waiting]
    with_options = [nodes[node]["name"] for node in waiting if nodes[node]["config"]["meta"].get("options")]

    assert "m4bench_sofa_measurements" in with_options
    assert [name for name in with_options if not Macros().call("is_pinned", name)] == []


def test_no_option_changes_a_reference(sample_database):
    """Every option at once is moved from the paper's value. The same SQL gives the same table in a `Rebuilder`."""
    moved = {
        name: next(value for value in option.values if value != option.sets["m4bench"])
        if option.values and not option.is_numeric
        else option.sets["m4bench"] + 1
        for name, option in options().items()
        if option.sets["m4bench"] != "unlimited" and not option.time_zone
    } | {"clif_timezone": "America/Chicago"}
    rebuilder = Rebuilder(sample_database)
    paper, other = rebuilder.under("m4bench"), rebuilder.under("corrected", moved)

    assert [m.name for m in catalogue.references() if paper[m.dbt_name] != other[m.dbt_name]] == []
    assert paper["sepsis3"] != other["sepsis3"]
