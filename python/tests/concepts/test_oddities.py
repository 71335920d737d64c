"""What a database that we have never seen may hold is counted in warnings, and stops no build."""

import pytest

from support.running import copy_sample_files, rewrite_source, run_command, succeeded


def now_and_then(**changes):
    """Each change is `column=(n, value)`, made in every nth row."""
    replaced = [
        f"case when rowid % {n} = 3 then ({new})::text else {name} end as {name}" for name, (n, new) in changes.items()
    ]
    return f"select * replace ({', '.join(replaced)}) from original"


def repeating(select, identifier="caregiver_id"):
    """Every ninth row is charted again. Under the same identifier too, it would be a damaged file."""
    again = f"select * replace ('99' || coalesce({identifier}, '') as {identifier}) from ({select} where rowid % 9 = 0)"
    return f"({select}) union all ({again})"


MIMIC_IV = {
    "icustays": now_and_then(
        outtime=(7, "null"), intime=(11, "case when rowid > 20 then outtime end"), hadm_id=(23, 9)
    ),
    "admissions": now_and_then(dischtime=(5, "null"), subject_id=(29, 9), admittime=(13, "dischtime")),
    "patients": now_and_then(anchor_age=(7, "case when rowid > 20 then 0 end"), gender=(9, "'X'")),
    "chartevents": repeating(
        now_and_then(valuenum=(31, "(rowid % 3 - 1) * 1e12"), value=(37, "null"), stay_id=(997, 9))
    ),
    "labevents": repeating(
        now_and_then(valuenum=(13, "(rowid % 3 - 1) * 1e12"), charttime=(41, "null"), hadm_id=(7, 9)), "labevent_id"
    ),
    "inputevents": repeating(
        now_and_then(rate=(7, "nullif(rowid % 4 - 1, 2)"), endtime=(11, "'2100-01-01 00:00:00'"), stay_id=(29, "null"))
    ),
    "outputevents": repeating(now_and_then(value=(17, -5000), stay_id=(97, 9))),
    "procedureevents": repeating(now_and_then(endtime=(5, "'2100-01-01 00:00:00'"))),
    "prescriptions": repeating(
        now_and_then(starttime=(7, "null"), stoptime=(5, "'2100-01-01 00:00:00'")), "pharmacy_id"
    ),
    "microbiologyevents": repeating(now_and_then(charttime=(5, "null"), spec_type_desc=(7, "null")), "microevent_id"),
}
EICU = {
    "patient": now_and_then(
        unitdischargeoffset=(7, "case when rowid > 20 then -90 end"), age=(9, "null"), hospitalid=(11, 9)
    ),
    "lab": repeating(
        now_and_then(labresult=(13, -1), labresultrevisedoffset=(7, "null"), patientunitstayid=(97, 9)), "labid"
    ),
    "nurseCharting": repeating(
        now_and_then(nursingchartvalue=(13, "'-9999999'"), patientunitstayid=(97, 9)), "nursingchartid"
    ),
    "intakeOutput": repeating(now_and_then(cellvaluenumeric=(13, -5000), patientunitstayid=(97, 9)), "intakeoutputid"),
    "infusionDrug": repeating(
        now_and_then(drugrate=(5, "'ERROR'"), patientweight=(7, 0), patientunitstayid=(29, 9)), "infusiondrugid"
    ),
    "medication": repeating(
        now_and_then(drugstartoffset=(5, 0), drugorderoffset=(5, 0), patientunitstayid=(29, 9)), "medicationid"
    ),
}


@pytest.mark.slow
def test_odd_rows_give_warnings_and_no_error(tmp_path):
    mimic_iv, eicu = copy_sample_files(tmp_path / "mimic"), copy_sample_files(tmp_path / "eicu", "eicu")
    for folder, changes in ((mimic_iv, MIMIC_IV), (eicu, EICU)):
        for table, select in changes.items():
            rewrite_source(folder, table, select)

    done = succeeded(run_command("build", "--mimic-iv", mimic_iv, "--eicu", eicu, cwd=tmp_path))

    assert 'stg_icustays breaks the check "the stay has an entry time"' in done.stderr
