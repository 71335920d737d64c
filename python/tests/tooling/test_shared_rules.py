"""A rule is written once: the generator runs it over eICU's inputs, and holds those to MIMIC-IV's contract."""

from pathlib import Path

import pytest

from icu_concepts import IcuConceptsError
from icu_concepts.library import catalogue
from icu_concepts.library.graph import project_graph
from support.editing import replace
from support.running import query
from tools.generate import contracts, copies
from tools.generate.excerpts import with_fresh_excerpts
from tools.generate.quirks import without_quirk

SOFA = Path("models/mimiciv/score/sofa.sql")
ADAPTED = [model for model in catalogue.models() if model.is_input and model.dataset != "mimic-iv"]
SOURCE = """with scored as (
    select
        *,
        -- mg/dL, as charted
        case when bilirubin >= 2 then 1 end as liver,
        {{ rounded('urine', 2) }} as renal
    from worst
)
"""


def test_a_changed_band_reaches_every_place_where_it_runs(project):
    replace(project / SOFA, "when platelets < 20 then 4", "when platelets < 25 then 4")

    copies.write(project)

    texts = {path.stem: path.read_text() for path in (project / "models").rglob("*.sql")}
    assert [name for name, text in texts.items() if "when platelets < 20 then 4" in text] == []
    for name in ("eicu_common_sofa", "m4bench_sofa", "first_day_sofa"):
        assert "when platelets < 25 then 4" in texts[name]


def test_a_missing_input_names_the_file_to_write(project):
    (project / "models/eicu/inputs/eicu_urine_starts.sql").unlink()

    with pytest.raises(IcuConceptsError, match=r"models/eicu/inputs/eicu_urine_starts\.sql"):
        copies.write(project)


@pytest.mark.parametrize("parent", ["stg_icustays", "chart_items"])
def test_a_shared_rule_may_not_read_what_is_mimic_iv_s(project, parent):
    replace(project / SOFA, "ref('icustay_hourly')", f"ref('{parent}')")

    with pytest.raises(IcuConceptsError, match=f"sofa cannot run on eICU, since it reads MIMIC-IV's {parent}"):
        copies.write(project)


@pytest.mark.parametrize("dataset", ["eicu", "clif"])
def test_no_database_reads_a_table_of_another(dataset):
    models = catalogue.by_dbt_name()
    read = {
        parent
        for model in models.values()
        if model.dataset == dataset
        for parent in project_graph().parents(model.dbt_name)
    }

    assert f"{dataset}_common_sofa" in read
    assert [name for name in read if name in models and models[name].dataset != dataset] == []


def test_a_check_of_an_input_is_given_to_eicu_s(project):
    replace(
        project / "models/mimiciv/inputs/stays.yml",
        "key: [stay_id]",
        "key: [stay_id]\n        must: {ends: outtime is not null}",
    )

    written = copies.files(project)[contracts.FILE]

    assert """"eicu_stays": {"key": ["stay_id"], "must": {"ends": "outtime is not null"}}""" in written


@pytest.mark.parametrize("model", ADAPTED, ids=lambda model: model.dbt_name)
def test_an_input_has_the_columns_of_its_contract(sample_database, model):
    contract = catalogue.by_dbt_name()[model.dbt_name.removeprefix(f"{model.dataset}_")]
    built = {
        each.dbt_name: {row[0] for row in query(sample_database, f"describe {each.relation}")}
        for each in (contract, model)
    }
    # An input may replace a step of a shared rule, whose YAML lists no columns.
    promised = {column.name for column in contract.columns} or (not contract.is_input and built[contract.dbt_name])

    assert promised
    assert [name for name, columns in built.items() if not promised <= columns] == []


def test_a_quirk_that_a_database_never_had_leaves_what_corrected_gives():
    sql = "by {{ quirk_x('stay_id') }}, {{ quirk_x__here(f('a', 1), b=2) }}\n    {{ quirk_x() }}\n{{ quirk_xy(1) }}"

    assert without_quirk(sql, "x") == "by stay_id, {{ f('a', 1) }}\n{{ quirk_xy(1) }}"


def test_an_excerpt_has_its_columns_comments_and_a_comma_only_if_more_follow():
    opening, closing = "-- Copied by `make generate` from sofa, step scored", "-- End of the copy.\n"
    reader = f"{opening}: renal.\n{closing}{opening}: liver.\nstale\n{closing}from day"

    assert with_fresh_excerpts("day", {"sofa": SOURCE, "day": reader}) == (
        f"{opening}: renal.\n{{{{ rounded('urine', 2) }}}} as renal,\n{closing}"
        f"{opening}: liver.\n-- mg/dL, as charted\n"
        f"case when bilirubin >= 2 then 1 end as liver\n{closing}from day"
    )


def test_an_excerpt_never_holds_half_of_an_if():
    source = SOURCE.replace("-- mg/dL, as charted", "{% if x %}").replace("as liver,", "as liver,\n{% endif %}")

    def copied(columns):
        reader = f"-- Copied by `make generate` from sofa, step scored: {columns}.\n-- End of the copy.\n"
        return with_fresh_excerpts("day", {"sofa": source, "day": reader})

    assert copied("renal").splitlines()[1:-1] == ["{{ rounded('urine', 2) }} as renal,"]
    assert "{% if x %}" in copied("liver, renal") and "{% endif %}" in copied("liver, renal")
    with pytest.raises(IcuConceptsError, match="only part of an `if`"):
        copied("liver")


@pytest.mark.parametrize(
    ("marks", "message"),
    [
        ("sofaa, step scored.\n-- End of the copy.\n", "no such model"),
        ("sofa, step rolled.\n-- End of the copy.\n", "no step rolled"),
        ("sofa, step scored: cns.\n-- End of the copy.\n", "copies cns"),
        ("sofa, step scored.\n", "must lie between"),
    ],
)
def test_a_wrong_excerpt_is_refused(marks, message):
    with pytest.raises(IcuConceptsError, match=message):
        with_fresh_excerpts("day", {"sofa": SOURCE, "day": f"-- Copied by `make generate` from {marks}"})
