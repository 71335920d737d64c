"""Laboratory results, some of them revised."""

from pathlib import Path

from tools.sample.eicu.record import UnitRecord, minutes
from tools.sample.files import read_rows
from tools.sample.panels import stay_panels

TESTS = {test["name"]: test for test in read_rows(Path(__file__).with_name("lab_names.csv"))}


def write(record: UnitRecord) -> None:
    if "no blood tests" in record.stay.notes:
        return
    for hour, panel in stay_panels(record.stay, record.rng):
        if panel.get("specimen type") in ("VEN.", "MIX."):
            continue
        excess = panel.get("base excess", 0)
        if isinstance(excess, float) and excess < -3:
            panel["base deficit"] = -excess
            del panel["base excess"]
        reported = minutes(hour) + record.rng.randint(5, 70)
        for name, result in panel.items():
            if name not in TESTS:
                continue
            if name in ("potassium", "creatinine", "platelets") and record.rng.random() < 0.04:
                # A slipped decimal point, put right later.
                _result(record, hour, name, float(result) * 10, reported)
                _result(record, hour, name, result, reported + 90)
            else:
                _result(record, hour, name, result, reported)
    hour = record.stay.hours * 0.45
    match record.stay.number // 100 % 8:
        case 0:  # A revision that contradicts itself.
            for sodium in (131, 141):
                _result(record, hour, "sodium", sodium, minutes(hour) + 30)
        case 1:
            _result(record, hour, "bilirubin", "<0.2", minutes(hour) + 30)
        case 2:
            _result(record, hour, "sodium", 1390, minutes(hour) + 30)


def _result(record: UnitRecord, hour: float, name: str, result: float | str, revised: int) -> None:
    test = TESTS[name]
    text = result if isinstance(result, str) else f"{round(result, int(test['decimals'])) + 0.0:g}"
    record.add(
        "lab",
        labresultoffset=minutes(hour),
        labtypeid=test["labtypeid"],
        labname=test["labname"],
        labresult=None if isinstance(result, str) else text,
        labresulttext=text,
        labmeasurenamesystem=test["unit"],
        labmeasurenameinterface=test["unit"],
        labresultrevisedoffset=revised,
    )
