"""Orders of everyday drugs, the pharmacy's frequencies, and the record of doses given."""

from datetime import datetime

from tools.sample.cohort import Admission, Patient, Stay, after, seeded
from tools.sample.files import Tables
from tools.sample.medicines import Course, courses
from tools.sample.mimic_iv.tables import identifiers

FREQUENCIES = {None: "ONCE", 4: "Q4H", 6: "Q6H", 8: "TID", 12: "BID", 24: "DAILY"}
FIRST_PHARMACY_ID = 5000
VIAL_MG = 50


def write(tables: Tables, patient: Patient, admission: Admission) -> None:
    for stay in admission.stays:
        flushes = Course("Sodium Chloride 0.9% Flush", 3, True, 4, 0, stay.hours)
        pain_relief = Course("Acetaminophen", 650, False, 6, 1, stay.hours + 12)
        record = DrugRecord(tables, patient, admission, stay)
        for course in courses(patient, admission, stay):
            record.give(course, record.prescribe(course))
        for course in (flushes, pain_relief):
            record.give(course, None)


class DrugRecord:
    """As in MIMIC-IV's three eras, a patient's doses are charted nowhere, only on the wards, or everywhere."""

    def __init__(self, tables: Tables, patient: Patient, admission: Admission, stay: Stay) -> None:
        self.tables = tables
        self.admission = admission
        self.stay = stay
        self.ids = identifiers(patient, admission)
        self.charted = ("nowhere", "wards", "everywhere", "everywhere")[patient.number % 4]
        self.rng = seeded("pharmacy", stay.number)

    def _end(self, course: Course) -> datetime:
        return min(self.stay.at(course.end), self.admission.dischtime)

    def prescribe(self, course: Course) -> int:
        pharmacy_id = FIRST_PHARMACY_ID + self.tables.next_id("everyday order")
        order = {
            **self.ids,
            "pharmacy_id": pharmacy_id,
            "starttime": self.stay.at(course.start),
            "stoptime": self._end(course),
            "route": "IV" if course.by_vein else "PO/NG",
        }
        dose = f"{course.dose}-{2 * course.dose}" if course.as_needed else course.dose
        self.tables.add(
            "hosp/prescriptions", **order, drug_type="MAIN", drug=course.drug, dose_val_rx=dose, dose_unit_rx="mg"
        )
        frequency = FREQUENCIES[course.every] + (":PRN" if course.as_needed else "")
        self.tables.add("hosp/pharmacy", **order, medication=course.drug, frequency=frequency)
        return pharmacy_id

    def give(self, course: Course, pharmacy_id: int | None) -> None:
        due = self.stay.at(course.start)
        while due <= self._end(course):
            time = after(due, self.rng.uniform(0, 0.6))
            in_icu = any(stay.intime <= time < stay.outtime for stay in self.admission.stays)
            is_charted = self.charted == "everywhere" or (self.charted == "wards" and not in_icu)
            if is_charted and (not course.as_needed or self.rng.random() < 0.2):
                self._chart(course, pharmacy_id, due, time)
            if course.every is None:
                return
            due = after(due, course.every)

    def _chart(self, course: Course, pharmacy_id: int | None, due: datetime, time: datetime) -> None:
        subject = self.ids["subject_id"]
        sequence = self.tables.next_id(f"emar {subject}")
        key = {"emar_id": f"{subject}-{sequence}", "emar_seq": sequence, "pharmacy_id": pharmacy_id}
        given = "Flushed" if "Flush" in course.drug else "Administered"
        event = "Not Given" if self.rng.random() < 0.08 else given
        times = {"charttime": time, "scheduletime": due, "storetime": after(time, self.rng.choice([0, 0.05, 0.4]))}
        self.tables.add("hosp/emar", **self.ids, **key, **times, medication=course.drug, event_txt=event)
        detail = {**key, "subject_id": subject}
        route = None if course.by_vein else "PO"
        self.tables.add("hosp/emar_detail", **detail, dose_due=course.dose, dose_due_unit="mg", route=route)
        if event == "Administered":
            vials = 2 if course.dose == 2 * VIAL_MG else 1
            dose = "___" if self.rng.random() < 0.02 else f"{course.dose / vials:g}"
            for vial in range(1, vials + 1):
                self.tables.add(
                    "hosp/emar_detail",
                    **detail,
                    parent_field_ordinal=f"1.{vial}",
                    dose_given=dose,
                    dose_given_unit="mg",
                )
