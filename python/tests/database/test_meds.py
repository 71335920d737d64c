"""`export --format meds`: the standard's schemas, the time of each event, and the guards on what is written."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import duckdb
import meds
import pyarrow.parquet as pq
import pytest

import icu_concepts
from icu_concepts import IcuConceptsError, OutdatedWarning, UsageError
from icu_concepts.database import meds as exporter
from icu_concepts.database import meds_events
from icu_concepts.paths import PROJECT_ROOT
from support.permissions import mode
from support.running import change, query, refusal, run, run_command, succeeded


def export(database, out, source="mimic-iv", **more):
    icu_concepts.export(format="meds", database=database, out=out, source=source, **more)
    return out


def rows(folder, sql, database=None):
    """The query reads `events`, `codes` and `splits`, and the database's own tables."""
    with duckdb.connect(database, read_only=True) if database else duckdb.connect() as connection:
        for name, files in {"events": "data/*/*", "codes": "metadata/codes", "splits": "metadata/subject_*"}.items():
            connection.execute(f"create temp view {name} as from '{folder}/{files}.parquet'")
        return connection.execute(sql).fetchall()


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(scope="module", params=["mimic-iv", "eicu", "clif"])
def source(request):
    return request.param


@pytest.fixture(scope="module")
def dataset(sample_database, source, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(meds_events, "SUBJECTS_PER_SHARD", 5 if source == "clif" else 20)
        return export(sample_database, tmp_path_factory.mktemp("meds"), source)


def test_the_meds_package_accepts_every_file(dataset):
    shards = list((dataset / meds.data_subdirectory).rglob("*.parquet"))
    assert dataset / "data/train/1.parquet" in shards
    for shard in shards:
        meds.DataSchema.validate(pq.read_table(shard))
    meds.CodeMetadataSchema.validate(pq.read_table(dataset / meds.code_metadata_filepath))
    meds.SubjectSplitSchema.validate(pq.read_table(dataset / meds.subject_splits_filepath))
    about = json.loads((dataset / meds.dataset_metadata_filepath).read_text())
    meds.DatasetMetadataSchema.validate(about)
    assert about["meds_version"] == meds.__version__
    assert "made-up" in about["dataset_name"]


def test_a_subject_lies_in_one_file_of_its_split_in_the_order_of_time(dataset):
    homes = []
    for shard in dataset.glob("data/*/*.parquet"):
        events = pq.read_table(shard).to_pylist()
        order = [(event["subject_id"], event["time"] is not None, event["time"]) for event in events]
        assert order == sorted(order)
        homes += {(event["subject_id"], shard.parent.name) for event in events}
    assert sorted(homes) == rows(dataset, "from splits")


def test_the_codes_are_those_of_the_data(dataset, source):
    assert rows(dataset, "select distinct code from events order by 1") == rows(dataset, "select code from codes")
    parents = dict(rows(dataset, "select code, parent_codes from codes where description is not null"))
    assert len(parents) == len(rows(dataset, "from codes"))
    assert parents["MEASUREMENT//creatinine//mg/dL"] == ["LOINC/2160-0"]
    last_digit = 1 if source == "clif" else 9
    assert parents[f"DIAGNOSIS//ICD10CM//J44{last_digit}"] == [f"ICD10CM/J44.{last_digit}"]
    assert parents[meds.birth_code] == parents[meds.death_code] == []
    static = rows(dataset, "select distinct split_part(code, '//', 1) from events where time is null")
    assert {"SEX", "RACE"} <= {kind for (kind,) in static} <= {"SEX", "RACE", "HOSPITAL"}


def test_each_stay_and_admission_is_there_once(dataset, source, sample_database):
    found = """
        select count(*) filter (code like 'ICU_ADMISSION%'), count(*) filter (code like 'ICU_DISCHARGE%'),
            count(*) filter (code = 'HOSPITAL_ADMISSION'), count(*) filter (code like 'HOSPITAL_DISCHARGE%'),
            count(*) filter (code = 'HOSPITAL_DISCHARGE//died')
        from events
    """
    held = f"""
        select count(*), count(*), count(distinct admission_id), count(distinct admission_id),
            count(distinct admission_id) filter (hospital_mortality = 1)
        from study.stays where source = '{source}'
    """
    assert rows(dataset, found) == query(sample_database, held)


def test_a_result_is_dated_when_it_was_recorded_and_is_there_once(dataset, source, sample_database):
    counts = f"""
        with results as (from events where code = 'MEASUREMENT//creatinine//mg/dL')
        select count(*), count(results.time), count(distinct results), (select count(*) from results)
        from study.measurements
        join events as entry using (stay_id)
        left join results on results.subject_id = entry.subject_id and results.numeric_value = value::float
            and epoch(results.time - entry.time) = round(recorded_hour * 3600)
            and epoch(results.effective_time - entry.time) = round(hour * 3600)
        where source = '{source}' and variable = 'creatinine' and entry.code like 'ICU_ADMISSION%'
    """
    [(listed, matched, different, exported)] = rows(dataset, counts, sample_database)
    assert listed == matched > different == exported
    assert rows(dataset, "select min(time >= effective_time), max(time > effective_time) from events") == [(True, True)]


def test_an_infusion_s_amount_comes_at_its_end_and_equal_doses_stay_two(sample_copy, tmp_path):
    shared = "select min(admission_id) from study.stays where source = 'mimic-iv' and is_first_stay_of_admission = 0"
    change(
        sample_copy,
        f"""
        delete from study.drugs;
        insert into study.drugs by name
        select source, stay_id, 'a' as drug, 'b' as drug_class, 'mg' as unit, evidence, dose,
            admission_hour + began as start_hour, admission_hour + ended as end_hour,
            admission_hour + recorded as recorded_hour
        from study.stays, (values
            ('administration', 1, 1, 2, 5), ('administration', 1, 1, 2, 5), ('infusion', 3, 8, 4, 50),
            ('infusion', 9, 10, 12, 20), ('infusion', 13, null, 13, 7), ('order', 14, 90, 14, 10)
        ) as given(evidence, began, ended, recorded, dose)
        where source = 'mimic-iv' and admission_id = ({shared})
        """,
    )
    doses = """
        select epoch(time - min(effective_time) over ()) / 3600 + 1, split_part(code, '//', 4), numeric_value
        from events where code like 'DRUG//b//a//%//unknown//mg' order by all
    """
    assert rows(export(sample_copy, tmp_path), doses) == [
        *[(2, "administration", 5)] * 2,
        (4, "infusion_start", None),
        (8, "infusion_end", 50),
        (12, "infusion_end", 20),
        (12, "infusion_start", None),
        (13, "infusion_start", None),
        (14, "order", 10),
    ]


def test_billing_codes_and_a_fatal_discharge_wait_for_the_end(sample_copy, tmp_path):
    change(
        sample_copy,
        """
        update helper.stay_profiles set death_time = death_time + interval 5 hour;
        update study.diagnoses set icd_version = 9, icd_code = 'E8490' where icd_code = 'I10'
        """,
    )
    export(sample_copy, tmp_path)

    def times(code):
        return set(rows(tmp_path, f"select subject_id, time from events where code like '{code}'"))

    assert set() < times("DIAGNOSIS%") <= times("HOSPITAL_DISCHARGE%")
    assert set() < times("HOSPITAL_DISCHARGE//died") <= times("MEDS_DEATH")
    assert rows(tmp_path, "select parent_codes from codes where code like '%E8490'") == [(["ICD9CM/E849.0"],)]


def test_a_death_without_a_time_is_at_the_end_of_its_day(sample_database, tmp_path):
    deaths = """
        select deathtime is not null, min(time = coalesce(deathtime, dod + interval '23:59:59'))
        from staging.stg_patients
        left join (select subject_id, min(deathtime) as deathtime from staging.stg_admissions group by 1)
            using (subject_id)
        join events using (subject_id)
        where code = 'MEDS_DEATH' group by 1 order by 1
    """
    assert rows(export(sample_database, tmp_path), deaths, sample_database) == [(False, True), (True, True)]


def test_eicu_s_subject_is_the_admission_and_its_split_the_patient_s(sample_database, tmp_path):
    placed = """
        select count(*), count(distinct (uniquepid, split)) - count(distinct uniquepid),
            count(distinct subject_id) > count(distinct uniquepid),
            min(time = timestamp '2000-01-01' - to_minutes(hospitaladmitoffset))
        from events join splits using (subject_id) join staging.stg_eicu_patient on stay_id = patientunitstayid
        where code like 'ICU_ADMISSION%' and subject_id = patienthealthsystemstayid
    """
    assert rows(export(sample_database, tmp_path, "eicu"), placed, sample_database) == [(50, 0, True, True)]


def test_a_second_export_is_the_same_and_leaves_no_stale_shard(dataset, source, sample_database, tmp_path):
    earlier = shutil.copytree(dataset, tmp_path / "it's [1]*")
    (earlier / "data/notes.txt").write_text("mine")

    again, fresh = export(sample_database, earlier, source), export(sample_database, tmp_path / "fresh", source)

    assert contents(again) == contents(fresh) | {"data/notes.txt": b"mine"}
    assert not (again / "data/train/1.parquet").exists()
    manifest = json.loads((again / "metadata/manifest.json").read_text())
    assert (manifest["format"], manifest["format_version"], manifest["source"]) == ("icu-concepts meds", 1, source)
    assert {name: entry["rows"] for name, entry in manifest["files"].items()} == {
        name: pq.read_metadata(again / name).num_rows for name in contents(again) if name.endswith(".parquet")
    }


@pytest.mark.parametrize(
    ("name", "may_be_forced"),
    [("data/train/0.parquet", True), ("metadata/dataset.json", True), ("data/mine/7.parquet", False)],
)
def test_a_foreign_file_stops_the_export(sample_database, tmp_path, name, may_be_forced):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text("mine")

    with pytest.raises(IcuConceptsError, match=name):
        export(sample_database, tmp_path, force=not may_be_forced)
    assert contents(tmp_path) == {name: b"mine"}
    if may_be_forced:
        assert contents(export(sample_database, tmp_path, force=True))[name] != b"mine"


def test_the_database_is_never_written_over(sample_copy, tmp_path):
    (tmp_path / "metadata").mkdir()
    (tmp_path / "metadata/codes.parquet").symlink_to(sample_copy)

    with pytest.raises(UsageError, match="is a database"):
        export(sample_copy, tmp_path, force=True)


def test_a_failure_leaves_the_earlier_dataset_whole(dataset, source, sample_database, tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError("No space left on device")

    earlier = shutil.copytree(dataset, tmp_path / "meds")
    monkeypatch.setattr(exporter, "write_manifest", full_disk)

    with pytest.raises(IcuConceptsError, match="No space left"):
        export(sample_database, earlier, source)
    assert contents(earlier) == contents(dataset)


def test_a_private_database_gives_a_private_dataset(sample_database, tmp_path, usual_umask):
    private = Path(shutil.copy(sample_database, tmp_path))
    private.chmod(0o600)

    folder = export(private, tmp_path / "meds")

    assert {(path.is_dir(), mode(path)) for path in (folder, *folder.rglob("*"))} == {(True, 0o700), (False, 0o600)}


def test_an_outdated_table_warns_and_is_marked(sample_copy, tmp_path):
    change(sample_copy, "update meta.built set outdated = 'other options' where model = 'study_drugs'")

    with pytest.warns(OutdatedWarning, match="study.drugs is outdated"):
        export(sample_copy, tmp_path)
    tables = json.loads((tmp_path / "metadata/manifest.json").read_text())["tables"]
    assert [name for name, entry in tables.items() if "outdated" in entry] == ["study.drugs"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--format", "meds"], "Give --source clif or --source eicu or --source mimic-iv"),
        (["--format", "meds", "--source", "x'y"], "must be mimic-iv, eicu or clif"),
        (["--format", "meds", "--source", "eicu", "sofa"], "Name no table"),
        (["--source", "eicu"], "needs --format meds"),
    ],
)
def test_a_wrong_command_is_refused(sample_database, tmp_path, words, said):
    assert said in refusal(run_command("export", "--database", sample_database, *words, cwd=tmp_path), 2)
    assert list(tmp_path.iterdir()) == []


def test_one_database_needs_no_source_and_the_export_no_extra(sample_copy, tmp_path):
    change(sample_copy, "delete from study.stays where source <> 'eicu'")
    program = (
        "import sys; sys.modules.update(pyarrow=None, meds=None); import icu_concepts; "
        "icu_concepts.export(format='meds', database=sys.argv[1], out=sys.argv[2])"
    )

    succeeded(run(sys.executable, "-c", program, sample_copy, tmp_path, cwd=PROJECT_ROOT / "python"))

    assert json.loads((tmp_path / "metadata/manifest.json").read_text())["source"] == "eicu"
    with pytest.raises(IcuConceptsError, match="has no stay of mimic-iv"):
        export(sample_copy, tmp_path)


@pytest.mark.slow
def test_aces_extracts_the_manual_s_task(dataset_build, tmp_path):
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    if not shutil.which("aces-cli", path=environment["PATH"]):
        pytest.skip("ACES is not on the PATH: pip install es-aces")
    page, database = (PROJECT_ROOT / "docs/study/export.md").read_text(), dataset_build("mimic-iv-demo").database
    (tmp_path / "tasks").mkdir()
    (tmp_path / "tasks/mortality.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    folder = export(database, tmp_path / "meds", source=None)

    succeeded(run("sh", "-c", re.search(r"^aces-cli .*", page, re.MULTILINE)[0], cwd=tmp_path, env=environment))

    labelled = f"""
        select stay_id, labels.subject_id, boolean_value::int from '{tmp_path}/tasks/mortality/*/*.parquet' as labels
        join events on labels.subject_id = events.subject_id and prediction_time = time + interval 24 hour
        where code like 'ICU_ADMISSION%' order by 1
    """
    expected = """
        select distinct stay_id, patient_id::bigint, hospital_mortality
        from study.stays join study.measurements using (source, stay_id)
        where icu_exit_hour > 24 and variable = 'creatinine' and recorded_hour > 0 and recorded_hour <= 24
            and source = 'mimic-iv'
        order by 1
    """
    found = rows(folder, labelled)
    assert found == query(database, expected)
    patients, deaths = len({row[1] for row in found}), sum(row[2] for row in found)
    assert f"**{len(found)} stays of {patients} patients, of which {deaths} end in death**" in page
