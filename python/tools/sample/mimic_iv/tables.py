"""MIMIC-IV's tables, and the rows that every part of an ICU record adds to them."""

from pathlib import Path

from icu_concepts.library.catalogue import seed_paths
from tools.sample.cohort import Admission, Patient, Stay, seeded
from tools.sample.files import Tables, read_rows

HERE = Path(__file__).parent
HEADERS = HERE / "headers.txt"


def read_list(name: str) -> list[dict[str, str]]:
    return read_rows(HERE / name)


ITEMS = {item["label"]: item for item in read_list("icu_items.csv")}


def identifiers(patient: Patient, admission: Admission) -> dict[str, object]:
    """Real identifiers have eight digits; these have three to five."""
    return {"subject_id": 100 + patient.number, "hadm_id": 2000 + admission.number}


def provider(admission: Admission) -> str:
    return f"FAKE{admission.number % 7}"


def write_dictionary(tables: Tables) -> None:
    for item in ITEMS.values():
        tables.add("icu/d_items", **item, abbreviation=item["label"], category="Sample")
    for itemid, label in sorted(_lab_labels().items()):
        tables.add("hosp/d_labitems", itemid=itemid, label=label, fluid="Blood", category="Sample")


def _lab_labels() -> dict[str, str]:
    """Of the items that the sample charts or a seed reads. A build holds the dictionary to the seed `lab_items`."""
    seeds = seed_paths()
    charted = {item["itemid"]: item["name"].capitalize() for item in read_list("lab_items.csv")}
    variables = {row["item"]: row["label"] for row in read_rows(seeds["variables"]) if row["table"] == "labevents"}
    concepts = {row["itemid"]: row["label"] for row in read_rows(seeds["lab_items"]) if row["label"]}
    return charted | variables | concepts


class IcuRecord:
    """Adds the rows of one stay. Items are named by their label, and times are hours from ICU admission."""

    def __init__(self, tables: Tables, patient: Patient, admission: Admission, stay: Stay, part: str) -> None:
        self.tables = tables
        self.patient = patient
        self.admission = admission
        self.stay = stay
        self.rng = seeded(part, stay.number)
        self.ids = {**identifiers(patient, admission), "stay_id": 30000 + stay.number}

    def _add(self, table: str, label: str, hour: float, delay: float = 0, **row: object) -> None:
        # What is observed together is stored together, some minutes later.
        stored = hour + delay + seeded("stored", self.stay.number, hour).choice([2, 5, 10, 20, 45, 80]) / 60
        caregiver = 1 + (self.stay.number + int(hour // 12)) % 9
        self.tables.add(
            table,
            **self.ids,
            caregiver_id=caregiver,
            storetime=self.stay.at(stored),
            itemid=ITEMS[label]["itemid"],
            **row,
        )

    def chart(self, hour: float, label: str, value: float | str, score: int | None = None, delay: float = 0) -> None:
        """A number, or a text with an optional score. `delay` stores it that many hours after the hour's others."""
        number = score if isinstance(value, str) else value
        row = {"value": value, "valuenum": number, "valueuom": ITEMS[label]["unitname"], "warning": 0}
        self._add("icu/chartevents", label, hour, delay, charttime=self.stay.at(hour), **row)

    def chart_all(self, hour: float, values: dict[str, float | str], spacing: float = 0) -> None:
        """Several items, at one time or `spacing` hours apart."""
        for index, (label, value) in enumerate(values.items()):
            self.chart(hour + index * spacing, label, value)

    def output(self, hour: float, label: str, volume: int) -> None:
        self._add("icu/outputevents", label, hour, 0, charttime=self.stay.at(hour), value=volume, valueuom="ml")

    def _order(self, start: float, end: float, link: object) -> dict[str, object]:
        order = self.tables.next_id("order")
        return {
            "starttime": self.stay.at(start),
            "endtime": self.stay.at(end),
            "orderid": order,
            "linkorderid": link or order,
            "patientweight": self.stay.weight,
            "isopenbag": 0,
            "continueinnextdept": 0,
            "statusdescription": "FinishedRunning",
        }

    def infuse(
        self, start: float, end: float, label: str, amount: float, link: object = None, **details: object
    ) -> object:
        """Add an input and return its link to later rates. `details` are columns to set; with no rate it is a push."""
        row = self._order(start, end, link) | {
            "amount": round(amount, 3),
            "amountuom": ITEMS[label]["unitname"],
            "ordercategoryname": "01-Drips" if "rate" in details else "05-Med Bolus",
            "secondaryordercategoryname": "02-Fluids (Crystalloids)" if "rate" in details else None,
            "ordercomponenttypedescription": "Main order parameter",
            "ordercategorydescription": "Continuous Med" if "rate" in details else "Drug Push",
            "totalamount": 250,
            "totalamountuom": "ml",
            "originalamount": round(amount, 3),
            "originalrate": details.get("rate"),
        }
        self._add("icu/inputevents", label, start, 0, **row | details)
        return row["linkorderid"]

    def procedure(self, start: float, end: float, label: str, location: str | None = None) -> None:
        minutes = round(end * 60) - round(start * 60)
        row = self._order(start, end, None) | {
            "value": minutes,
            "valueuom": "min",
            "location": location,
            "locationcategory": location and "Invasive Line",
            "ordercategoryname": "Invasive Lines" if location else "Procedures",
            "ordercategorydescription": "ContinuousProcess",
            "ORIGINALAMOUNT": minutes,
            "ORIGINALRATE": 1,
        }
        self._add("icu/procedureevents", label, end, 0, **row)
