"""Reference files, their manifests, and scoring by task."""

import gzip
import hashlib
import json
import shutil
from datetime import timedelta

import pytest

import icu_concepts
from icu_concepts import IcuConceptsError
from icu_concepts.library import catalogue
from icu_concepts.tasks import tasks
from support.running import change, copy_sample_files, refusal, run_command, source_file, succeeded

SOFA = "mimic-sofa-24h"
SOFA_FILE = "mimic_sofa_24h.csv.gz"


@pytest.fixture(scope="module")
def folder(sample_database, tmp_path_factory):
    out = tmp_path_factory.mktemp("references")
    done = succeeded(run_command("references", "--database", sample_database, "--out", out))
    assert done.stderr == ""
    assert done.stdout.splitlines() == [str(out / f"{model.table}.csv.gz") for model in catalogue.references()]
    return out


def manifest(folder, table="mimic_sofa_24h"):
    return json.loads((folder / f"{table}.manifest.json").read_text())


def keep_only_sofa(database):
    change(database, "delete from meta.built where schema_name = 'reference' and table_name != 'mimic_sofa_24h'")


@pytest.mark.parametrize("task", tasks().values(), ids=tasks())
def test_each_reference_is_identical_to_itself_in_any_order(sample_database, folder, task):
    file, frame = folder / f"{task.reference.table}.csv.gz", icu_concepts.read(task.reference.name, sample_database)
    shuffled = frame.sample(frac=1, random_state=0).iloc[:, ::-1]
    for as_run in (False, True):
        for answer, source in ((file, {"database": sample_database}), (shuffled, {"references": folder})):
            result = icu_concepts.score(task.name, answer, as_run=as_run, **source)
            assert (result.reward, result.strict_pass, result.key_f1, result.identical) == (1, True, 1, True), result


def test_ventilation_a_year_late_scores_1_as_declared_but_is_not_identical(sample_database):
    answer = icu_concepts.read("mimic_ventilation", sample_database)
    answer[["starttime", "endtime"]] += timedelta(days=365)
    declared, as_run = (
        icu_concepts.score("mimic-ventilation", answer, database=sample_database, as_run=wider)
        for wider in (False, True)
    )
    assert (declared.scored_set, declared.match_rates) == ("declared", {"ventilation_status": 1})
    assert (as_run.scored_set, as_run.reward) == ("as-run", 0.33333333)
    assert (declared.identical, declared.differing_unscored_columns) == (False, ["starttime", "endtime"])
    assert (as_run.identical, as_run.differing_unscored_columns) == (False, [])


def test_a_manifest_describes_its_file(folder):
    described, packed = manifest(folder), (folder / SOFA_FILE).read_bytes()
    header, *rows = gzip.decompress(packed).decode().splitlines()
    assert described["sha256"] == hashlib.sha256(packed).hexdigest()
    assert (described["columns"], described["rows"]) == (header.split(","), len(rows))
    assert rows == sorted(rows, key=lambda row: int(row.split(",")[2])) and described["sorted_by"] == ["stay_id"]
    assert described["tasks"] == [SOFA, f"{SOFA}-raw"]
    assert (described["definitions"], described["changed_options"], described["input"]) == ("m4bench", {}, "sample")


def test_every_manifest_hashes_its_own_sql_and_sources(folder):
    manifests = [manifest(folder, model.table) for model in catalogue.references()]
    assert len({described["sql"]["sha256"] for described in manifests} - {None}) == len(manifests)
    assert all(described["source_data"]["sha256"] for described in manifests)
    assert set(manifest(folder, "mimic_gcs_24h")["source_data"]["files"]) == {"chartevents", "icustays"}


def test_equal_content_gives_equal_bytes(sample_copy, folder, tmp_path):
    keep_only_sofa(sample_copy)
    table = "reference.mimic_sofa_24h"
    change(sample_copy, f"create or replace table {table} as from {table} order by stay_id desc")
    [written] = icu_concepts.write_references(database=sample_copy, out=tmp_path / "again")
    assert written.path.read_bytes() == (folder / SOFA_FILE).read_bytes()
    assert written.path.read_bytes()[3:8] == bytes(5)  # The gzip header has no name and no time.


def test_what_changed_since_the_build_gets_no_hash(sample_copy, tmp_path):
    data = copy_sample_files(tmp_path / "data")
    source_file(data, "labevents").unlink()
    source_file(data, "icustays").write_text("stay_id\n")
    keep_only_sofa(sample_copy)
    edited = """json_merge_patch(fingerprints, '{"m4bench_gcs": "other"}')"""
    change(sample_copy, f"update meta.built set input = '{data}', fingerprints = {edited}")
    done = succeeded(run_command("references", "--database", sample_copy, "--out", tmp_path))
    for fault in ("labevents (missing", "icustays (changed since", "the SQL (changed since"):
        assert fault in done.stderr
    described, chart = manifest(tmp_path), source_file(data, "chartevents")
    assert described["sql"]["sha256"] is None and described["source_data"]["sha256"] is None
    assert described["source_data"]["files"]["chartevents"]["sha256"] == hashlib.sha256(chart.read_bytes()).hexdigest()


def test_the_sample_keeps_its_hashes_when_it_is_installed_again(sample_copy, folder, tmp_path):
    keep_only_sofa(sample_copy)
    earlier = """regexp_replace(file_stamp, '("modified_ms": ?)[0-9]+', '\\11000', 'g')"""
    change(sample_copy, f"update meta.built set file_stamp = {earlier}")
    [written] = icu_concepts.write_references(database=sample_copy, out=tmp_path)
    assert not written.unhashed
    assert manifest(tmp_path)["source_data"] == manifest(folder)["source_data"]


def test_other_definitions_are_named_and_warned_of(sample_copy, tmp_path):
    keep_only_sofa(sample_copy)
    options = """replace(options, '"culture_before_hours": 72', '"culture_before_hours": 48')"""
    change(sample_copy, f"update meta.built set conforms_to = '[]', options = {options}")
    written = succeeded(run_command("references", "--database", sample_copy, "--out", tmp_path))
    scored = succeeded(run_command("score", SOFA, tmp_path / SOFA_FILE, "--references", tmp_path))
    assert "definitions m4bench with culture_before_hours=48, from the made-up sample" in scored.stdout
    assert "not the m4bench references" in written.stderr and "not the m4bench references" in scored.stderr


def test_tables_that_the_record_does_not_cover_are_refused(sample_copy, folder, tmp_path):
    change(sample_copy, "delete from reference.mimic_sofa_24h where sofa > 3")
    with pytest.raises(IcuConceptsError, match="was built with"):
        icu_concepts.write_references(database=sample_copy, out=tmp_path / "out")
    assert list((tmp_path / "out").iterdir()) == []
    change(sample_copy, "delete from meta.built where schema_name = 'reference'")
    with pytest.raises(IcuConceptsError, match="holds no built reference"):
        icu_concepts.write_references(database=sample_copy, out=tmp_path / "out")
    assert "is not built" in refusal(run_command("score", SOFA, folder / SOFA_FILE, "--database", sample_copy), 1)


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        (SOFA_FILE, gzip.compress(b"stay_id\n1\n"), "not the file that its manifest describes"),
        ("mimic_sofa_24h.manifest.json", None, "Cannot read"),
        ("mimic_sofa_24h.manifest.json", b"[]", "not the manifest of a reference"),
        ("mimic_sofa_24h.manifest.json", b'{"format_version": 3}', "newer icu-concepts"),
    ],
    ids=["altered", "no manifest", "not a manifest", "newer"],
)
def test_a_file_is_checked_against_its_manifest(folder, tmp_path, file, content, message):
    copy = shutil.copytree(folder, tmp_path / "copy")
    (copy / file).unlink()
    if content:
        (copy / file).write_bytes(content)
    with pytest.raises(IcuConceptsError, match=message):
        icu_concepts.score(SOFA, folder / SOFA_FILE, references=copy)


def test_an_invalid_answer_exits_0(folder, tmp_path):
    done = succeeded(run_command("score", SOFA, tmp_path / "nothing.csv", "--references", folder, "--json"))
    result = json.loads(done.stdout)
    assert (result["task"], result["status"], result["reward"], result["nmae"]) == (SOFA, "invalid", 0, None)
    assert result["reference"]["definitions"] == "m4bench" and done.stderr == ""


def test_wrong_usage():
    assert f"Did you mean {SOFA}" in refusal(run_command("score", "mimic-sofa", "answer.csv"), 2)
    assert "not from both" in refusal(run_command("score", SOFA, "a.csv", "--database", "a", "--references", "b"), 2)
