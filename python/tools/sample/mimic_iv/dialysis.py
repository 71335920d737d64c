"""Continuous, intermittent and peritoneal dialysis.

Each item is charted once at a minute of its own, so that leaving one out of a concept changes that concept's rows.
"""

from tools.sample.cohort import Period
from tools.sample.mimic_iv.tables import IcuRecord

Values = dict[str, float | str]
MINUTE = 1 / 60
CONTINUOUS = {
    "CVVH": "Dialysis - CRRT",
    "CVVHD": "Dialysis - CVVHD",
    "CVVHDF": "Dialysis - CVVHDF",
    "SCUF": "Dialysis - SCUF",
}
CATHETER: Values = {
    "Dialysis Access Site": "Right IJ",
    "Dialysis Site Appearance": "WNL",
    "Dialysis Access Type": "Temporary catheter",
    "Dialysis Catheter Type": "Double lumen",
    "Dialysis Catheter Site Appear": "WNL",
    "Dialysis Catheter Dressing Type": "Transparent",
    "Dialysis Catheter Dressing Occlusive": 1,
    "Dialysis Catheter placed in outside facility": 0,
    "Dialysis Catheter Placement Confirmed by X-ray": "Yes",
    "ART Lumen Volume": 1.3,
    "VEN Lumen Volume": 1.4,
}
PERITONEAL: Values = {
    "Peritoneal Dialysis Catheter Type": "Tenckhoff",
    "Solution (Peritoneal Dialysis)": "Dextrose 2.5%",
    "Dwell Time (Peritoneal Dialysis)": 4,
    "Peritoneal Dialysis Fluid Appearance": "Cloudy",
    "Medication Added #1 (Peritoneal Dialysis)": "Heparin",
    "Medication Added Amount  #1 (Peritoneal Dialysis)": 1000,
    "Medication Added Units #1 (Peritoneal Dialysis)": "units",
    "Medication Added #2 (Peritoneal Dialysis)": "Ceftazidime",
    "Medication Added Amount  #2 (Peritoneal Dialysis)": 250,
    "Medication Added Units #2 (Peritoneal Dialysis)": "mg",
    "Peritoneal Dialysis Catheter Status": "In use",
}
# The life of a filter, a check at a time.
CIRCUIT = [
    ["Active", "No Clot Present"],
    ["Active", "Clots Present"],
    ["Clots Increasing"],
    ["Clotted"],
    ["New Filter"],
    ["Recirculating"],
    ["Reinitiated"],
    ["Active", "Clot Increasing"],
]


def write(record: IcuRecord) -> None:
    stay = record.stay
    if stay.dialysis:
        record.chart(0.5, "Dialysis patient", int(stay.usual["creatinine"] > 5))
    for session in stay.dialysis:
        if session.kind == "peritoneal":
            _peritoneal(record, session)
            continue
        record.chart_all(session.start - 1, CATHETER, MINUTE)
        if session.kind == "intermittent":
            record.procedure(session.start, session.end, "Hemodialysis")
            record.chart(session.end + 0.25, "Hemodialysis Output", record.rng.choice([1500, 2000, 3000]))
        else:
            _continuous(record, session)
    if stay.dialysis and "Dialysis Catheter" in stay.lines and not stay.fatal:
        removal: Values = {"Dialysis Catheter Discontinued": "Per order", "Dialysis Catheter Tip Cultured": 1}
        record.chart_all(stay.hours - 0.5, removal, MINUTE)


def _settings(record: IcuRecord, mode: str) -> Values:
    rng = record.rng
    removal = 50 * rng.randint(1, 6)
    values: Values = {
        "CRRT mode": mode,
        "Blood Flow (ml/min)": rng.choice([120, 150, 200]),
        "Access Pressure": -rng.randint(40, 90),
        "Filter Pressure": rng.randint(90, 180),
        "Effluent Pressure": rng.randint(-20, 60),
        "Return Pressure": rng.randint(40, 90),
        "Current Goal": -rng.choice([0, 50, 100]),
        "Hourly Patient Fluid Removal": removal,
        "Ultrafiltrate Output": removal - rng.randint(0, 20),
    }
    if mode in ("CVVHD", "CVVHDF"):
        values |= {
            "Dialysate Fluid": "Prismasate K2",
            "Dialysate Rate": rng.choice([800, 1000]),
            "Citrate (ACD-A)": 180,
        }
    else:
        values |= {"Heparin Concentration (units/mL)": "100", "Heparin Dose (per hour)": rng.choice([500, 700])}
    if mode in ("CVVH", "CVVHDF"):
        before = rng.choice([1200, 1600])
        values |= {
            "Replacement Fluid": "Prismasate K4",
            "Replacement Rate": before + 200,
            "PBP (Prefilter) Replacement Rate": before,
            "Post Filter Replacement Rate": 200,
        }
    return values


def _continuous(record: IcuRecord, session: Period) -> None:
    start, end = session.start, session.end
    record.procedure(start + 0.5, end, CONTINUOUS[session.kind])
    record.chart_all(start, {"System Integrity": "Initiated", **_settings(record, session.kind)}, MINUTE)
    for check, hour in enumerate(range(int(start) + 2, int(end), 4)):
        record.chart_all(hour, _settings(record, session.kind))
        states = CIRCUIT[check % len(CIRCUIT)]
        for state in states:
            record.chart(hour, "System Integrity", state)
        if "Clotted" in states:
            record.chart_all(hour + 0.2, {"Reason for CRRT Filter Change": "Clotted"})
            record.chart(hour + 0.3, "Volume not removed", 120)
            record.procedure(hour + 0.5, hour + 0.5 + MINUTE, "CRRT Filter Change")
    record.chart(end + 0.1, "System Integrity", "Discontinued")
    if session.kind in ("CVVHD", "CVVHDF"):
        record.infuse(start + 1, start + 11, "Calcium Gluconate (CRRT)", 12, rate=1.2, rateuom="grams/hour")
        record.infuse(start + 13, start + 18, "KCl (CRRT)", 20, rate=4, rateuom="mEq./hour")


def _peritoneal(record: IcuRecord, session: Period) -> None:
    record.chart_all(session.start - 0.5, PERITONEAL, MINUTE)
    # The first exchanges come before anyone opens the procedure.
    record.procedure(session.start + 7, session.end, "Peritoneal Dialysis")
    for hour in range(int(session.start), int(session.end) - 4, 5):
        record.chart(hour, "Volume In (PD)", 2000)
        record.chart(hour + 4, "Volume Out (PD)", 2000 + 50 * record.rng.randint(0, 8))
    record.chart(session.end + 1, "Peritoneal Dialysis Catheter Status", "Capped")
