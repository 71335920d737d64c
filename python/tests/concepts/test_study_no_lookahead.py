"""`study.hourly` up to an hour is the same when every source row recorded after that hour is deleted."""

import pytest

from icu_concepts.library.sources import source_tables
from icu_concepts.paths import PROJECT_ROOT
from tools.source_rows import SourceRebuilder

RECORDED = {
    "admissions": "admittime",
    "icustays": "intime",
    "services": "transfertime",
    "poe": "ordertime",
    "prescriptions": "starttime",
    "microbiologyevents": "coalesce(charttime, chartdate)",
    **dict.fromkeys(["labevents", "chartevents", "outputevents"], "coalesce(storetime, charttime)"),
    **dict.fromkeys(["inputevents", "procedureevents"], "coalesce(storetime, starttime)"),
    "lab": "coalesce(labresultrevisedoffset, labresultoffset)",
    "nursecharting": "coalesce(nursingchartentryoffset, nursingchartoffset)",
    "intakeoutput": "coalesce(intakeoutputentryoffset, intakeoutputoffset)",
    "respiratorycharting": "coalesce(respchartentryoffset, respchartoffset)",
    "infusiondrug": "infusionoffset",
    "medication": "drugorderoffset",
    "treatment": "treatmentoffset",
    "physicalexam": "physicalexamoffset",
    "respiratorycare": "respcarestatusoffset",
    "careplangeneral": "cplitemoffset",
    "microlab": "culturetakenoffset",
    "diagnosis": "diagnosisoffset",
    **dict.fromkeys(["vitalperiodic", "vitalaperiodic"], "observationoffset"),
}
SAMPLE = {name: PROJECT_ROOT / "sample" / name for name in ("mimic-iv", "eicu")}
KNOWN_ON_ENTRY = {"patients", "d_items", "patient", "hospital"}

# A patient of MIMIC-IV has one cut, since results belong to the patient. It falls in the first or the last stay.
CUTS = """
    create table cuts as
    with stays as (
        select 'mimic-iv' as source, subject_id as owner, stay_id, intime from source.icustays
        union all
        select 'eicu', patientunitstayid, patientunitstayid, timestamp '2000-01-01' from source.patient
    ),
    turns as (select *, dense_rank() over (order by source, owner) + $turn as turn from stays)
    select
        *,
        case when turn % 2 = 0 then min(intime) over own else max(intime) over own end
        + to_hours([0, 1, 2, 5, 11, 24, 30, 49, 100][turn % 9 + 1]) as cut,
        date_diff('second', intime, cut) / 3600 as cut_hour
    from turns
    window own as (partition by source, owner)
"""


def loaded(folders, turn):
    rebuilder = SourceRebuilder({})
    for table, declared in source_tables().items():
        path = declared.file_in(folders[declared.dataset])
        rows = rebuilder.connection.read_csv(str(path), header=True, all_varchar=True, quotechar='"', escapechar='"')
        columns = ", ".join(f'"{name}"' for name in rows.columns if name.lower() in declared.types)
        rows.query("file", f"insert into source.{table} by name select {columns} from file")
    rebuilder.connection.execute(CUTS, {"turn": turn})
    return rebuilder


def forget_the_future(connection):
    """Tables without times, such as discharge codes, are emptied. Ends that are still to come are moved."""
    for table, declared in source_tables().items():
        if table in KNOWN_ON_ENTRY:
            continue
        if table not in RECORDED:
            connection.execute(f"delete from source.{table}")
            continue
        if declared.dataset == "eicu":
            later = f"source = 'eicu' and owner = patientunitstayid and {RECORDED[table]} > 60 * cut_hour"
        else:
            whose = {"subject_id": "owner", "stay_id": "cuts.stay_id"}
            column = next((name for name in whose if name in declared.types), None)
            owned = f"{whose[column]} = events.{column}" if column else "events.hadm_id = stays.hadm_id"
            time = "events.intime" if table == "icustays" else RECORDED[table]
            later = f"source = 'mimic-iv' and {owned} and {time} > cut"
        stays = "cuts left join source.icustays as stays using (stay_id)" if table == "services" else "cuts"
        connection.execute(f"delete from source.{table} as events where exists (from {stays} where {later})")
    for table, end in [("icustays", "outtime"), ("inputevents", "endtime")]:
        connection.execute(f"""
            update source.{table} as events set {end} = {end} + interval 3 hour from cuts
            where source = 'mimic-iv' and cuts.stay_id = events.stay_id and {end} > cut
        """)
    connection.execute("""
        update source.patient set unitdischargeoffset = unitdischargeoffset + 180 from cuts
        where source = 'eicu' and owner = patientunitstayid and unitdischargeoffset > 60 * cut_hour
    """)


def hours_around_the_cut(rebuilder, definitions):
    tables = rebuilder.under(definitions)
    hours = "select hourly.* from {{ ref('study_hourly') }} as hourly join cuts using (source, stay_id) where hour "
    return set(tables.query(hours + "<= cut_hour")), set(tables.query(hours + "> cut_hour"))


def check_nothing_looks_ahead(folders, definitions, turn, then=()):
    whole, truncated = loaded(folders, turn), loaded(folders, turn)
    forget_the_future(truncated.connection)
    for statement in then:
        whole.connection.execute(statement)
        truncated.connection.execute(statement)

    before, after = hours_around_the_cut(whole, definitions)
    still_before, now_after = hours_around_the_cut(truncated, definitions)

    assert sorted(row[:3] for row in before ^ still_before) == [], "These hours looked ahead."
    # The test can fail: in each database later hours did change, and results charted by the cut were stored after it.
    remaining = {row[:3] for row in now_after}
    assert {row[0] for row in before} == {row[0] for row in after - now_after if row[:3] in remaining} == set(folders)
    late = """
        select distinct source from ({{ of_each_source('study_readings') }}) join cuts using (source, stay_id)
        where charted <= cut_hour and recorded > cut_hour
    """
    assert {source for (source,) in whole.under(definitions).query(late)} == set(folders)


def test_on_the_sample():
    check_nothing_looks_ahead(SAMPLE, "corrected", 0)


@pytest.mark.slow
def test_it_fails_if_a_row_counts_from_its_charting():
    hide_storage = ["update source.labevents set storetime = null"]

    with pytest.raises(AssertionError, match="looked ahead"):
        check_nothing_looks_ahead(SAMPLE, "corrected", 0, then=hide_storage)


@pytest.mark.slow
@pytest.mark.parametrize(("definitions", "turn"), [("mimic-code", 0), ("corrected", 3)])
def test_on_the_edge_data_and_the_eicu_demo(test_data, definitions, turn):
    folders = {"mimic-iv": test_data / "data" / "mimic-iv-edge", "eicu": test_data / "data" / "eicu-demo"}

    check_nothing_looks_ahead(folders, definitions, turn)
