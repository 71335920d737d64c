"""`compare`, on copies of the sample's database that are changed in known ways."""

import csv
import json
import shutil

import duckdb
import pytest
from typer.testing import CliRunner

from icu_concepts import IcuConceptsError, UsageError, compare
from icu_concepts.cli import app
from icu_concepts.comparing.rows import row_difference
from icu_concepts.library import catalogue
from icu_concepts.library.options import options
from support.browsing import requested_urls, scrolls_sideways, show
from support.running import change, query

FEW = ["kdigo_stages", "sepsis3", "charlson", "first_day_gcs", "eicu.sepsis3"]


def between(a, b, key=()):
    with duckdb.connect() as connection:
        return row_difference(connection, f"(from (values {a}) as t(id, x))", f"(from (values {b}) as t(id, x))", key)


@pytest.mark.parametrize(
    ("a", "b", "key", "gained_lost_changed", "keyed"),
    [
        ("(1, 1), (2, 2), (3, 3)", "(2, 2), (3, null), (4, 4), (5, 5)", ["id"], (2, 1, 1), True),
        ("(null, 1), (1, null)", "(null, 2), (1, null)", ["id"], (0, 0, 1), True),
        ("(1, 1), (1, 1), (2, 2)", "(1, 1), (2, 3)", ["id"], (1, 2, 0), False),
        ("(1, 1), (1, 1), (1, 1)", "(1, 1)", [], (0, 2, 0), False),
        ("(1, 0.1::double + 0.2::double), (2, null)", "(1, 0.3), (2, null)", ["id"], (0, 0, 0), True),
        ("(1, 70), (2, 70)", "(1, 70.0), (2, 70.000001)", ["id"], (0, 0, 1), True),
        ("(1, 12345678901234)", "(1, 12345678901235)", ["id"], (0, 0, 1), True),
        ("(1, 'one'), (2, '2')", "(1, 1), (2, 2)", ["id"], (0, 0, 1), True),
    ],
)
def test_rows_are_matched_by_a_unique_key_or_else_as_multisets(a, b, key, gained_lost_changed, keyed):
    found = between(a, b, key)
    assert (found.gained, found.lost, found.changed) == gained_lost_changed
    assert bool(found.key) == keyed


def test_each_declared_level_names_a_column():
    for model in catalogue.concepts():
        for extreme, column in model.meta.get("level", {}).items():
            assert extreme in ("highest", "lowest") and column in [column.name for column in model.columns], model.name


@pytest.fixture(scope="module")
def edited(sample_database, tmp_path_factory):
    """One stay goes from no injury to stage 2, one loses its sepsis, and one admission gains a Charlson point."""
    path = tmp_path_factory.mktemp("compare") / "it's <b>.duckdb"
    shutil.copy(sample_database, path)
    stages = "mimiciv_derived.kdigo_stages"
    [(injured,)] = query(path, f"select stay_id from {stages} group by 1 having max(aki_stage) = 0 order by 1 limit 1")
    [(cured, admission)] = query(
        path,
        """select stay_id, hadm_id from mimiciv_derived.sepsis3 join staging.stg_icustays using (subject_id, stay_id)
        where subject_id in (select subject_id from staging.stg_icustays group by 1 having count(*) = 1)
        order by 1 limit 1""",
    )
    change(
        path,
        f"""update {stages} set aki_stage = 2 where stay_id = {injured};
        delete from mimiciv_derived.sepsis3 where stay_id = {cured};
        update mimiciv_derived.charlson set charlson_comorbidity_index = charlson_comorbidity_index + 1
        where hadm_id = {admission};
        alter table mimiciv_derived.first_day_gcs add column "<img src=x>" integer;
        update meta.built set row_count = row_count - 1 where model = 'sepsis3';
        update meta.built set options = json_merge_patch(options, '{{"culture_before_hours": 48}}')""",
    )
    return path, injured, cured


def test_the_command_counts_moves_and_only_the_file_names_stays(sample_database, edited, tmp_path):
    path, injured, cured = edited
    words = ["compare", str(sample_database), str(path), *(f"--concept={name}" for name in FEW)]
    text = CliRunner().invoke(app, [*words, "--changed", str(tmp_path / "stays.csv")]).stdout
    stored = CliRunner().invoke(app, [*words, "--json"]).stdout
    found = json.loads(stored)

    assert "culture_before_hours: 72 -> 48" in text and "0->2: 1" in text and "3 of 5 concepts differ" in text
    assert (found["format_version"], found["same_input"]) == (2, True)
    assert [option["read_by"] for option in found["options"]] == [["sepsis3", "eicu.sepsis3"]]
    assert found["concepts"]["kdigo_stages"]["levels"]["moves"] == [{"a": 0, "b": 2, "stays": 1}]
    assert list(found["concepts"]["kdigo_stages"]["changed_by_column"]) == ["aki_stage"]
    for stays in map(found["concepts"]["sepsis3"]["cohort"].get, ("stays", "first_stays")):
        assert (stays["gained"], stays["lost"], stays["a"] - stays["b"]) == (0, 1, 1)
    assert not any(str(stay) in text + stored for stay in (injured, cured))
    with (tmp_path / "stays.csv").open() as file:
        saved = [(row["concept"], int(row["stay_id"]), row["move"]) for row in csv.DictReader(file)]
    assert saved == [("kdigo_stages", injured, "higher"), ("sepsis3", cured, "lost"), ("charlson", cured, "higher")]


def test_the_page_is_offline_fits_a_phone_and_keeps_text_as_text(sample_database, edited, tmp_path, browser):
    path, injured, _ = edited
    page = tmp_path / "page.html"
    compare(sample_database, path, concepts=FEW).write_html(page)
    for width in (1280, 360):
        show(browser, page, width)
        assert requested_urls(browser) == [page.as_uri()] and not scrolls_sideways(browser)
    shown = browser.find_element("tag name", "body").text
    assert "it's <b>.duckdb" in shown and "<img src=x>" in shown and not browser.find_elements("css selector", "b, img")
    assert [cell.text for cell in browser.find_elements("css selector", "#kdigo_stages .moved")] == ["1"]
    assert str(injured) not in page.read_text(encoding="utf-8")


def test_what_a_record_lacks_is_named_and_not_compared(sample_database, sample_copy):
    change(
        sample_copy,
        """delete from meta.built where model not in ('age', 'sirs', 'lods', 'oasis');
        delete from meta.built where model = 'sirs';
        delete from mimiciv_derived.lods where lods > 0;
        drop table mimiciv_derived.oasis""",
    )
    found = compare(sample_database, sample_copy)
    assert [concept.name for concept in found.concepts] == ["age"] and found.only_in_a == ["oasis"]
    assert "no record" in found.refused["sirs"] and "was built with" in found.refused["lods"]
    with pytest.raises(IcuConceptsError, match="lods cannot be compared"):
        compare(sample_database, sample_copy, concepts="lods")
    change(sample_copy, "drop table meta.built")
    with pytest.raises(IcuConceptsError, match="no record of a build"):
        compare(sample_database, sample_copy)


def test_other_input_is_said_loudly_but_a_moved_copy_is_not(sample_database, sample_copy):
    change(sample_copy, "update meta.built set input = '/elsewhere', file_stamp = '[]' where dataset = 'mimic-iv'")
    assert not compare(sample_database, sample_copy, concepts="chemistry").warnings
    change(sample_copy, "update staging.stg_labevents set valuenum = valuenum + 1")
    found = compare(sample_database, sample_copy, concepts="chemistry")
    assert found.differing_sources == {"mimic-iv": ["labevents"]} and "DIFFERENT INPUT DATA" in str(found)


def test_an_option_that_an_older_record_lacks_has_its_sets_value(sample_database, sample_copy):
    change(sample_copy, "update meta.built set options = '{}', definitions = 'mimic-code'")
    found = compare(sample_database, sample_copy, concepts="age")
    sets = {name: (option.sets["corrected"], option.sets["mimic-code"]) for name, option in options().items()}
    assert {o.name: (o.a, o.b) for o in found.options} == {name: two for name, two in sets.items() if len(set(two)) > 1}


BEHIND_GCS = ["gcs_intubated", "implausible_values", "unknown_values", "score_rules"]
PINNED = "(model like 'ref_%' or model like 'm4bench_%')"


def test_no_option_of_a_file_is_blamed_for_a_pinned_reference(sample_database, sample_copy):
    change(sample_copy, f"update meta.built set options = '{{}}', definitions = 'mimic-code' where not {PINNED}")
    change(sample_copy, f"update meta.built set built_at = built_at + interval 1 day where {PINNED}")
    found = compare(sample_database, sample_copy, concepts=["gcs", "mimic_gcs_24h", "mimic_sepsis3"])

    assert {o.name: o.read_by for o in found.options if o.read_by} == {name: ["gcs"] for name in BEHIND_GCS}
    assert "(corrected; references under m4bench)" in str(found) and "(mimic-code; references" in str(found)
    assert "m4bench_" not in str(found) + json.dumps(found.to_dict())


def test_references_that_followed_their_files_options_differ_by_those(sample_database, sample_copy, tmp_path):
    """As in a file of 0.2.0, or one built with --references-follow-options."""
    change(sample_copy, f"update meta.built set options = '{{}}', definitions = 'corrected' where {PINNED}")
    found = compare(sample_copy, sample_database, concepts=["gcs", "mimic_gcs_24h"])
    found.write_html(tmp_path / "page.html")

    assert [(o.name, o.read_by) for o in found.options] == [(name, ["mimic_gcs_24h"]) for name in BEHIND_GCS]
    assert "gcs_intubated: last_testable -> normal (only in references)" in str(found)
    assert (found.a.references, found.b.references) == ({"mimic_gcs_24h": "corrected"}, {"mimic_gcs_24h": "m4bench"})
    assert "Only in references." in (tmp_path / "page.html").read_text(encoding="utf-8")

    change(sample_copy, "update meta.built set definitions = 'm4bench' where model = 'ref_mimic_charlson'")
    mixed = compare(sample_copy, sample_database, concepts=["mimic_gcs_24h", "mimic_charlson"])
    assert "(corrected; references under corrected or m4bench)" in str(mixed)


def test_wrong_files_get_clear_errors_and_no_database_is_overwritten(sample_database, tmp_path):
    (tmp_path / "table.csv").write_text("a,b\n1,2\n")
    for other, message in (("table.csv", "cannot be opened"), ("absent.duckdb", "There is no database")):
        with pytest.raises(IcuConceptsError, match=message):
            compare(sample_database, tmp_path / other)
    same = compare(sample_database, sample_database, concepts="age")
    assert not same.differing
    with pytest.raises(UsageError, match="is not written"):
        same.write_html(tmp_path / "other.duckdb")
