"""Medication orders and cultures."""

from tools.sample.cohort import Infection
from tools.sample.eicu.record import UNKNOWN_OFFSET, UnitRecord, minutes
from tools.sample.eicu.treatment import list_treatment, vasoactive_drugs

ANTIBIOTIC_CLASS = 19
# HICL codes, by the first word of a drug's name. The other drugs go without one, as many do in eICU.
CODES = {
    "vancomycin": 4042,
    "piperacillin-tazobactam": 8738,
    "ceftriaxone": 3996,
    "cefazolin": 3976,
    "cefepime": 10132,
    "levofloxacin": 12383,
    "metronidazole": 4157,
    "norepinephrine": 2051,
    "epinephrine": 2050,
    "dopamine": 2060,
    "vasopressin": 2839,
    "heparin": 2810,
    "warfarin": 2812,
}
SITES = {"blood": "Blood, Venipuncture", "sputum": "Sputum, Expectorated", "urine": "Urine, Catheter Specimen"}
SITES |= {"spinal": "CSF", "wound": "Skin"}
TOPICAL_WORDS = {"Cream", "Gel", "Ointment", "Oint", "Ophth"}


def write(record: UnitRecord) -> None:
    stay = record.stay
    for infection in stay.infections:
        _culture(record, infection)
        start = infection.antibiotic_hour
        for drug in infection.antibiotics:
            _order(record, drug, start, start + 96, "IVPB", ANTIBIOTIC_CLASS)
            if drug == "Vancomycin":
                _order(record, "VANCOMYCIN CONSULT TO PHARMACY", start, start + 96, "MISC")
        if start < stay.hours and ("medication" in record.hospital.silent_tables or record.rng.random() < 0.3):
            list_treatment(record, start, stay.hours, "infectious diseases|medications|therapeutic antibacterials")
    for infusion in vasoactive_drugs(record):
        _order(record, infusion.kind, infusion.start, infusion.end, "IV")
    for drug in record.admission.medicines:
        route = "TOPICAL" if TOPICAL_WORDS & set(drug.split()) else "IV" if drug == "CeFAZolin" else "PO"
        _order(record, drug, record.rng.uniform(1, 6), stay.hours, route)
    if "fibrillation" in stay.notes:
        _order(record, "Warfarin", 20, stay.hours, "PO")
    else:
        cancelled = "platelets" in stay.worst
        _order(record, "Heparin", record.rng.uniform(2, 6), stay.hours, "SubQ", cancelled=cancelled)


def _order(
    record: UnitRecord, drug: str, start: float, end: float, route: str, group: int = 0, cancelled: bool = False
) -> None:
    def sometimes_unknown(hour: float, share: float) -> int:
        return UNKNOWN_OFFSET if record.rng.random() < share else minutes(hour)

    record.add(
        "medication",
        drugorderoffset=sometimes_unknown(start - 0.3, 0.05),
        drugstartoffset=sometimes_unknown(start, 0.05),
        drugstopoffset=sometimes_unknown(end, 0.2),
        drugivadmixture="No",
        drugordercancelled="Yes" if cancelled else "No",
        drugname=drug.upper() if record.hospital.names_drugs else None,
        drughiclseqno=CODES.get(drug.lower()),
        dosage="1 EA",
        routeadmin=route,
        prn="No",
        gtc=group,
    )


def _culture(record: UnitRecord, infection: Infection) -> None:
    if infection.organism == "CANCELLED":
        return
    hour = infection.culture_hour
    if "microLab" in record.hospital.silent_tables and hour > 0 and infection.specimen in ("blood", "urine"):
        list_treatment(
            record, hour, hour, f"infectious diseases|cultures / immuno-assays|cultures|{infection.specimen}"
        )
    # An organism has a row for each antibiotic that it was tested against.
    tested = [("gentamicin", "Sensitive"), ("ampicillin", "Resistant")] if infection.organism else [("", "")]
    for antibiotic, sensitivity in tested:
        record.add(
            "microLab",
            culturetakenoffset=minutes(hour),
            culturesite=SITES.get(infection.specimen, "Other"),
            organism=infection.organism.capitalize() or "no growth",
            antibiotic=antibiotic,
            sensitivitylevel=sensitivity,
        )
