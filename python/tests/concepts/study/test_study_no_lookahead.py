"""`study.hourly` up to an hour is the same when every source row recorded after that hour is deleted.

A hospital's flags count as known at entry, so they are held fixed. So are CLIF's locations, which number its stays.
"""

from collections import ChainMap

import pytest

from icu_concepts.library.sources import source_tables, source_tables_in
from icu_concepts.paths import PROJECT_ROOT
from support.clif_patients import ClifStay
from support.patients import CREATININE, FIO2, FOLEY, OXYGEN_DEVICE, SPO2, Cohort
from support.source_rows import SourceRebuilder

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
    "clif_labs": "greatest(lab_result_dttm, lab_collect_dttm)",
    "clif_microbiology_culture": "collect_dttm",
    **dict.fromkeys(["clif_medication_admin_continuous", "clif_medication_admin_intermittent"], "admin_dttm"),
    **{name: "recorded_dttm" for name, table in source_tables("clif").items() if "recorded_dttm" in table.types},
}
SAMPLE = {name: PROJECT_ROOT / "sample" / name for name in ("mimic-iv", "eicu", "clif")}
FLAGS = ("eicu_study_feeds", "clif_feeds")
KNOWN_ON_ENTRY = {"patients", "d_items", "patient", "hospital", "clif_patient", "clif_hospitalization", "clif_adt"}

# Results are shared, so a patient, or on eICU an admission, has one cut, in the first or the last stay.
CUTS = """
    create table cuts as
    with stays as (
        select 'mimic-iv' as source, subject_id as owner, stay_id, intime from source.icustays
        union all
        select 'eicu', patienthealthsystemstayid, patientunitstayid,
            timestamp '2000-01-01' - to_minutes(hospitaladmitoffset)
        from source.patient
        union all
        select 'clif', min(stay_id) over (partition by subject_id), stay_id, intime from clif_stays
    ),
    turns as (select *, dense_rank() over (order by source = 'clif', source, owner) + $turn as turn from stays)
    select
        *,
        case when turn % 2 = 0 then min(intime) over own else max(intime) over own end
        + to_hours($hours[turn % len($hours) + 1]) as cut,
        date_diff('second', intime, cut) / 3600 as cut_hour
    from turns
    window own as (partition by source, owner)
"""


class WithFixedFlags(SourceRebuilder):
    flags = None

    def table(self, name, macros):
        if self.flags and name in self.flags:
            self.connection.register(f"fixed_{name}", self.flags[name])
            return f"fixed_{name}"
        return super().table(name, macros)

    def cut(self, turn, hours):
        self.connection.execute(f"create table clif_stays as from {self.under('corrected')['clif_stays']}")
        self.connection.execute(CUTS, {"turn": turn, "hours": hours})
        return self


def loaded(folders, turn):
    rebuilder = WithFixedFlags({})
    present = [source_tables_in(folder, dataset) for dataset, folder in folders.items()]
    for table, declared in ChainMap(*present).items():
        path = declared.file_in(folders[declared.dataset])
        rows = rebuilder.connection.read_csv(str(path), header=True, all_varchar=True, quotechar='"', escapechar='"')
        columns = ", ".join(f'"{name}"' for name in rows.columns if name.lower() in declared.types)
        rows.query("file", f"insert into source.{table} by name select {columns} from file")
    return rebuilder.cut(turn, [0, 1, 2, 5, 11, 24, 30, 49, 100])


def chart_late_entries(stay):
    """Each rule that a later record can overturn, with that record stored hours late."""
    for rate, start, end, stored in [(0.1, 1, 3, 1), (0.3, 3, 9, 7), (359, 9, 12, 14)]:
        stay.infusion("norepinephrine", rate, start, end)
        stay.amend("inputevents", statusdescription="ChangeDose/Rate" if end < 12 else "Stopped")
        stay.amend("inputevents", storetime=stay.time(stored))
    for start, end, stored in [(1, 2, 4), (2, 5, 3), (5, 5.5, 7), (5.5, 10, 16)]:
        stay.infusion("dopamine", 6, start, end)
        stay.amend("inputevents", statusdescription="FinishedRunning", storetime=stay.time(stored))
    stay.chart(FIO2, 50, at=1, storetime=stay.time(4))
    stay.chart(OXYGEN_DEVICE, "Endotracheal tube", at=1, storetime=stay.time(5))
    stay.gas(2, po2=75)
    stay.gas(6, po2=28, fio2=50)
    stay.lab(52033, "ART.", at=7, specimen_id=stay.gas(7, specimen=None, ph=7.2), storetime=stay.time(9))
    stay.chart(SPO2, 100, at=6.5, storetime=stay.time(8))
    stay.chart(SPO2, 60, at=6.1, storetime=stay.time(11))
    stay.procedure(227194, 12, 12.1)
    stay.amend("procedureevents", storetime=stay.time(15))
    for at, stored in [(1, 10), (4, 5)]:
        stay.lab(CREATININE, 1, at, storetime=stay.time(stored))
    stay.diagnosis("N186")
    stay.urine(9000, 7, 9, 16)
    stay.output(FOLEY, 9000, 8)
    stay.amend("outputevents", storetime=stay.time(13))
    stay.output(226627, 500, 6)


def chart_late_entries_of_eicu(stay):
    stay.treatment("cardiovascular|shock|vasopressors|norepinephrine > 0.1 micrograms/kg/min", at=1)
    stay.infusion("Norepinephrine (mcg/min)", 4, at=8)
    stay.add(
        "careplangeneral", cplitemoffset=0, cplgroup="Ventilation", cplitemvalue="Ventilated - rapid wean/extubation"
    )
    for label, value, at, entered in [("O2 Admin Device", "ventilator", 1, 2), ("O2 L/%", 70, 2, 6)]:
        stay.chart(label, value, at)
        stay.amend("nursecharting", nursingchartentryoffset=stay.time(entered))
    stay.lab("paO2", 30, at=3)
    stay.chart("O2 Saturation", 99, at=3.5)
    stay.amend("nursecharting", nursingchartentryoffset=stay.time(9))
    stay.chart("Invasive BP", 80, at=0.5, name="Invasive BP Mean")
    stay.amend("nursecharting", nursingchartentryoffset=stay.time(3))
    stay.add("vitalperiodic", observationoffset=50, systemicmean=60)
    for result, revised in [(6, 2), (0.6, 7)]:
        stay.lab("creatinine", result, at=1)
        stay.amend("lab", labresultrevisedoffset=stay.time(revised))
    stay.lab("creatinine", 1, at=10)
    stay.treatment("renal|dialysis|hemodialysis|for chronic renal failure", at=13)
    stay.treatment("pulmonary|radiologic procedures / bronchoscopy|endotracheal tube removal", at=15)
    stay.urine(9000, 7, 8, 12)
    stay.flowsheet("Weight|Bodyweight (kg)", 84, at=4)
    stay.amend("intakeoutput", intakeoutputentryoffset=stay.time(11))


def chart_late_entries_of_clif(stay):
    stay.infusion("norepinephrine", 10, at=1, unit="mcg/min")
    stay.vital("weight_kg", 70, at=4)
    stay.infusion("norepinephrine", 0, at=12, action="stop")
    stay.support("IMV", at=1, fio2_set=0.5)
    stay.lab("po2_arterial", 28, at=2, resulted=4)
    stay.vital("spo2", 100, at=2.5)
    stay.lab("po2_arterial", 75, at=4.5, resulted=8)
    stay.support("Face Mask", at=6)
    for result, at, resulted in [(1, 1, 10), (6, 4, 5), (0.6, 4, 7)]:
        stay.lab("creatinine", result, at, resulted)
    stay.diagnosis("N18.6")
    for at in (7, 9, 16):
        stay.urine(9000, at)
    stay.record("clif_input", 8, input_category="flush_irrigation_urine", input_volume=500)
    stay.record("clif_crrt_therapy", 13)


def with_late_entries():
    """The same patients again and again, cut at each hour."""
    cohort, hours = Cohort(), list(range(18))
    for _ in hours:
        chart_late_entries(cohort.stay())
        chart_late_entries_of_eicu(cohort.eicu_stay())
        chart_late_entries_of_clif(ClifStay(cohort, weight=None))
    return WithFixedFlags(cohort.rows).cut(0, hours)


def forget_the_future(connection):
    """Tables without times, such as discharge codes, are emptied. Ends that are still to come are moved."""
    for table, declared in source_tables().items():
        if table in KNOWN_ON_ENTRY:
            continue
        if table not in RECORDED:
            connection.execute(f"delete from source.{table}")
            continue
        if declared.dataset == "eicu":
            later = f"source = 'eicu' and stay_id = patientunitstayid and {RECORDED[table]} > round(60 * cut_hour)"
        elif declared.dataset == "clif":
            admissions = "select hospitalization_id from source.clif_hospitalization where patient_id = subject_id"
            later = f"source = 'clif' and {RECORDED[table]} > cut and events.hospitalization_id in ({admissions})"
        else:
            whose = {"subject_id": "owner", "stay_id": "cuts.stay_id"}
            column = next((name for name in whose if name in declared.types), None)
            owned = f"{whose[column]} = events.{column}" if column else "events.hadm_id = stays.hadm_id"
            time = "events.intime" if table == "icustays" else RECORDED[table]
            later = f"source = 'mimic-iv' and {owned} and {time} > cut"
        stays = "cuts left join source.icustays as stays using (stay_id)" if table == "services" else "cuts"
        stays = "cuts join clif_stays using (stay_id)" if declared.dataset == "clif" else stays
        connection.execute(f"delete from source.{table} as events where exists (from {stays} where {later})")
    connection.execute("""
        update source.inputevents as events set statusdescription = null from cuts
        where source = 'mimic-iv' and cuts.stay_id = events.stay_id and endtime > cut
    """)
    for table, end in [("icustays", "outtime"), ("inputevents", "endtime"), ("procedureevents", "endtime")]:
        connection.execute(f"""
            update source.{table} as events set {end} = {end} + interval 3 hour from cuts
            where source = 'mimic-iv' and cuts.stay_id = events.stay_id and {end} > cut
        """)
    connection.execute("""
        update source.patient set unitdischargeoffset = unitdischargeoffset + 180 from cuts
        where source = 'eicu' and stay_id = patientunitstayid and unitdischargeoffset > round(60 * cut_hour)
    """)


def hours_around_the_cut(rebuilder, definitions):
    tables = rebuilder.under(definitions)
    hours = "select hourly.* from {{ ref('study_hourly') }} as hourly join cuts using (source, stay_id) where hour "
    return set(tables.query(hours + "<= cut_hour")), set(tables.query(hours + "> cut_hour"))


def check_nothing_looks_ahead(load, definitions, then=(), sources=frozenset(SAMPLE)):
    whole, truncated = load(), load()
    truncated.flags = {name: whole.connection.table(whole.under(definitions)[name]).df() for name in FLAGS}
    forget_the_future(truncated.connection)
    for statement in then:
        whole.connection.execute(statement)
        truncated.connection.execute(statement)

    before, after = hours_around_the_cut(whole, definitions)
    still_before, now_after = hours_around_the_cut(truncated, definitions)

    assert sorted(row[:3] for row in before ^ still_before) == [], "These hours looked ahead."
    # The test can fail: in each database later hours did change, and results charted by the cut were stored after it.
    remaining = {row[:3] for row in now_after}
    assert {row[0] for row in before} == {row[0] for row in after - now_after if row[:3] in remaining} == sources
    late = """
        select distinct source from {{ ref('study_measurements') }} join cuts using (source, stay_id)
        where hour <= cut_hour and recorded_hour > cut_hour
    """
    assert {source for (source,) in whole.under(definitions).query(late)} == sources


def test_on_the_sample():
    check_nothing_looks_ahead(lambda: loaded(SAMPLE, 0), "corrected")


def test_on_entries_that_later_ones_overturn():
    check_nothing_looks_ahead(with_late_entries, "corrected")


@pytest.mark.slow
def test_it_fails_if_a_row_counts_from_its_charting():
    hide_storage = ["update source.labevents set storetime = null"]

    with pytest.raises(AssertionError, match="looked ahead"):
        check_nothing_looks_ahead(lambda: loaded(SAMPLE, 0), "corrected", then=hide_storage)


@pytest.mark.slow
@pytest.mark.parametrize(("definitions", "turn"), [("mimic-code", 0), ("corrected", 3)])
def test_on_the_edge_data_and_the_eicu_demo(test_data, definitions, turn):
    folders = {"mimic-iv": test_data / "data" / "mimic-iv-edge", "eicu": test_data / "data" / "eicu-demo"}

    check_nothing_looks_ahead(lambda: loaded(folders, turn), definitions, sources=set(folders))
