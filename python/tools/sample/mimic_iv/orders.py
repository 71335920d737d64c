"""Prescriptions, cultures and code-status orders."""

from datetime import datetime

from tools.sample.cohort import Admission, Infection, Patient, after, seeded
from tools.sample.files import Tables
from tools.sample.mimic_iv.tables import identifiers, provider

SPECIMENS = {
    "blood": (70012, "BLOOD CULTURE", 90201, "Blood Culture, Routine"),
    "urine": (70079, "URINE", 90039, "URINE CULTURE"),
    "sputum": (70062, "SPUTUM", 90270, "RESPIRATORY CULTURE"),
    "peritoneal": (70053, "PERITONEAL FLUID", 90268, "FLUID CULTURE"),
    "spinal": (70026, "CSF;SPINAL FLUID", 90268, "FLUID CULTURE"),
    "wound": (70069, "SWAB", 90271, "WOUND CULTURE"),
    "catheter": (70023, "CATHETER TIP-IV", 90271, "WOUND CULTURE"),
    "screen": (70091, "MRSA SCREEN", 90167, "MRSA SCREEN"),
    "serology": (70017, "SEROLOGY/BLOOD", 90126, "RAPID PLASMA REAGIN TEST"),
}
ORGANISMS = {
    "ESCHERICHIA COLI": 80002,
    "KLEBSIELLA PNEUMONIAE": 80004,
    "STAPH AUREUS COAG +": 80023,
    "PSEUDOMONAS AERUGINOSA": 80026,
    "STREPTOCOCCUS PNEUMONIAE": 80042,
    "ENTEROCOCCUS SP.": 80053,
    "CANCELLED": 90760,
    "MIXED BACTERIAL FLORA": 90856,
}
# The first fragment found in a drug's name gives its route.
ROUTES = {
    "Ophth Oint": "BOTH EYES",
    "Ophth": "OU",
    "Otic": "BOTH EARS",
    "Nasal": "NU",
    "Cream": "TP",
    "Gel": "TP",
    "Bacitracin": "TP",
    "Inhalation": "IH",
    "Lock": "DWELL",
    "CeFAZolin": "IV",
    "Ketorolac": "IV",
}
ORAL_ANTIBIOTICS = ("Azithro", "Cephalexin", "Doxy", "Nitrofurantoin", "Cipro")
# Rarer drugs that patients bring from home, handed out in turn.
HOME_MEDICINES = [
    "Moexipril",
    "Diflunisal",
    "Perindopril",
    "Etodolac",
    "Azilsartan",
    "Fenoprofen",
    "Atacand",
    "Flurbiprofen",
    "Avapro",
    "Ketoprofen",
    "Benicar",
    "Mefenamic Acid",
    "Cozaar",
    "Nabumetone",
    "Edarbi",
    "Oxaprozin",
    "Entresto",
    "Piroxicam",
    "Micardis",
    "Tolmetin",
    "Bromfenac Ophth Soln",
    "Nepafenac Ophth Susp",
]
FULL_CODE = ("Resuscitate (Full code)", "Full code  (attempt resuscitation)")
LIMITS = {
    "dnr": "DNAR (DO NOT attempt resuscitation for cardiac arrest) ",
    "dnr and dni": "Do not resuscitate (DNR/DNI)",
    "comfort": "Do not resuscitate (DNR/DNI)",
}


def write(tables: Tables, patient: Patient, admission: Admission) -> None:
    orders = Orders(tables, patient, admission)
    orders.code_status(after(admission.admittime, 0.05), FULL_CODE[patient.icd == 10])
    medicines = [*admission.medicines, "Acetaminophen"]
    if not admission.medicines and not admission.fatal and patient.age >= 35:
        medicines += [HOME_MEDICINES[tables.next_id("home medicine") % len(HOME_MEDICINES)] for _ in range(2)]
    for drug in medicines:
        route = next((route for fragment, route in ROUTES.items() if fragment in drug), "PO/NG")
        orders.prescribe(after(admission.admittime, orders.rng.randint(2, 9)), drug, route)
    for infection in admission.infections:
        orders.treat(admission.admittime, infection, date_only=False)
    for stay in admission.stays:
        for infection in stay.infections:
            orders.treat(stay.intime, infection, "date-only culture" in stay.notes)
        if orders.rng.random() < 0.4:
            orders.culture(stay.at(0.75), "screen")
        if "serology" in stay.notes:
            orders.culture(stay.at(-3), "serology")
        if stay.code in LIMITS:
            orders.code_status(stay.at(stay.hours - 3 if stay.code == "comfort" else 2.5), LIMITS[stay.code])


class Orders:
    def __init__(self, tables: Tables, patient: Patient, admission: Admission) -> None:
        self.tables = tables
        self.admission = admission
        self.ids = identifiers(patient, admission) | {"order_provider_id": provider(admission)}
        self.rng = seeded("orders", admission.number)
        self.code_order: dict[str, object] | None = None

    def _order(self, time: datetime, kind: str, subtype: str | None = None) -> dict[str, object]:
        subject = self.ids["subject_id"]
        sequence = self.tables.next_id(f"poe {subject}")
        key: dict[str, object] = {"poe_id": f"{subject}-{sequence}", "poe_seq": sequence}
        row = {"ordertime": time, "order_type": kind, "order_subtype": subtype, "transaction_type": "New"}
        self.tables.add("hosp/poe", **self.ids, **key, **row, order_status="Inactive")
        return key

    def _detail(self, key: dict[str, object], name: str, value: str) -> None:
        self.tables.add("hosp/poe_detail", **key, subject_id=self.ids["subject_id"], field_name=name, field_value=value)

    def code_status(self, time: datetime, status: str) -> None:
        key = self._order(time, "General Care", "Code status")
        order = self.tables.rows["hosp/poe"][-1]
        self._detail(key, "Code status", status)
        if self.code_order:
            self.code_order["discontinued_by_poe_id"] = key["poe_id"]
            order |= {"transaction_type": "Change", "discontinue_of_poe_id": self.code_order["poe_id"]}
            self._detail(key, "Discussed with", "Health care proxy")
        else:
            self._detail(self._order(time, "ADT orders", "Admit"), "Admit to", "Medicine")
        self.code_order = order

    def treat(self, origin: datetime, infection: Infection, date_only: bool) -> None:
        taken = after(origin, infection.culture_hour)
        self.culture(taken, infection.specimen, infection.organism, date_only)
        if infection.specimen == "blood":  # Blood is cultured in pairs.
            self.culture(taken, "blood")
        for drug in infection.antibiotics:
            route = "PO/NG" if drug.startswith(ORAL_ANTIBIOTICS) else "IV"
            start = after(origin, infection.antibiotic_hour)
            self.prescribe(start, drug, route)
            for hours in self.rng.choice([[], [24], [49], [30, 73]]):  # Orders are renewed as doses change.
                self.prescribe(after(start, hours), drug, route)

    def prescribe(self, start: datetime, drug: str, route: str) -> None:
        if start >= self.admission.dischtime:
            return
        stop = min(after(start, self.rng.choice([12, 24, 48, 96])), self.admission.dischtime)
        form = "VIAL" if route == "IV" else "TAB" if route == "PO/NG" else "PKG"
        row = {
            **self.ids,
            **self._order(start, "Medications"),
            "pharmacy_id": self.tables.next_id("pharmacy"),
            "starttime": start,
            "stoptime": None if self.rng.random() < 0.03 else stop,
            "formulary_drug_cd": drug[:4].upper(),
            "gsn": "000000",
            "ndc": "0",
            "prod_strength": f"1 {form}",
            "form_rx": form,
            "dose_val_rx": 1,
            "dose_unit_rx": form,
            "form_val_disp": 1,
            "form_unit_disp": form,
            "doses_per_24_hrs": self.rng.choice([1, 2, 3]),
            "route": route,
        }
        self.tables.add("hosp/prescriptions", **row, drug_type="MAIN", drug=drug)
        if route == "IV":
            self.tables.add("hosp/prescriptions", **row, drug_type="BASE", drug="0.9% Sodium Chloride")

    def culture(self, time: datetime, specimen: str, organism: str = "", date_only: bool = False) -> None:
        reported = after(time, 60)
        row = {
            **self.ids,
            **dict(
                zip(("spec_itemid", "spec_type_desc", "test_itemid", "test_name"), SPECIMENS[specimen], strict=True)
            ),
            "micro_specimen_id": self.tables.next_id("culture"),
            "chartdate": time.replace(hour=0, minute=0),
            "charttime": None if date_only else time,
            "test_seq": 1,
            "storedate": reported.replace(hour=0, minute=0),
            "storetime": reported,
        }
        if time < self.admission.admittime:
            row["hadm_id"] = None
        results: list[dict[str, object]] = [{"comments": "Negative."}]
        if organism:
            row |= {"org_itemid": ORGANISMS[organism], "org_name": organism, "isolate_num": 1}
            results = [{}]
        if organism and ORGANISMS[organism] < 90000:
            row |= {"quantity": "MODERATE GROWTH", "dilution_text": "<=1", "dilution_comparison": "<="}
            tested = {90012: "GENTAMICIN", 90025: "LEVOFLOXACIN"}
            results = [
                {"ab_itemid": item, "ab_name": name, "dilution_value": 1, "interpretation": "S"}
                for item, name in tested.items()
            ]
        for result in results:
            self.tables.add("hosp/microbiologyevents", microevent_id=self.tables.next_id("microevent"), **row, **result)
