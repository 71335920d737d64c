"""Adds the rows of one unit stay to eICU's tables."""

from datetime import datetime

from tools.sample.cohort import Admission, Patient, Stay, seeded
from tools.sample.eicu.hospitals import hospital_of
from tools.sample.files import Tables

UNKNOWN_OFFSET = 0


def minutes(hour: float) -> int:
    return round(hour * 60)


class UnitRecord:
    def __init__(self, tables: Tables, patient: Patient, admission: Admission, stay: Stay, part: str) -> None:
        self.tables = tables
        self.patient = patient
        self.admission = admission
        self.stay = stay
        self.stay_id = 50000 + stay.number
        self.hospital = hospital_of(patient)
        self.rng = seeded(part, stay.number)

    def add(self, table: str, **row: object) -> None:
        """Add a row, unless the hospital does not feed the table. Real stay ids have six or seven digits."""
        if table not in self.hospital.silent_tables:
            row_id = {self.tables.headers[table][0]: self.tables.next_id(table)}
            self.tables.add(table, **row_id | {"patientunitstayid": self.stay_id} | row)

    def offset(self, time: datetime) -> int:
        return round((time - self.stay.intime).total_seconds() / 60)

    def entered(self, hour: float) -> int:
        """What is observed together is entered together, at once or some minutes later."""
        return minutes(hour) + seeded("entered", self.stay.number, hour).choice([0, 0, 5, 20, 45])

    def note_hours(self, start: float, end: float) -> list[float]:
        """When the doctors' lists mention something that lasts: soon after it starts, and then daily."""
        return [start + 0.25 + day for day in range(0, max(1, int(end - start)), 24)]

    def has_line(self, *lines: str) -> bool:
        return any(line in self.stay.lines for line in lines)
