"""Single values as CLIF sites store them, with what every engine must make of each."""

from dataclasses import dataclass
from datetime import datetime
from types import SimpleNamespace

from icu_concepts.library.macros import Macros
from icu_concepts.library.sources import source_tables

CHICAGO = "America/Chicago"
TIME, DEATH = ("clif_adt", "in_dttm"), ("clif_patient", "death_dttm")
ID, CODE = ("clif_adt", "hospitalization_id"), ("clif_hospital_diagnosis", "diagnosis_code")
NUMBER, FLAG = ("clif_vitals", "vital_value"), ("clif_respiratory_support", "tracheostomy")


@dataclass(frozen=True)
class Refused:
    cause: str


@dataclass(frozen=True)
class Value:
    place: tuple[str, str]
    stored_as: str
    """In DuckDB's words."""
    written: str | None
    expected: object
    zone: str = "unset"

    def __str__(self):
        return f"{self.place[1]}-{self.stored_as}-{self.written}-{self.zone}"

    def on(self, engine, stored_as):
        """The engine's expression for it, as a column of `raw`."""
        dispatch = SimpleNamespace(
            dispatch=lambda name, _: macros.functions.get(f"{engine}__{name}") or macros.functions[f"default__{name}"]
        )
        macros = Macros({"clif_timezone": self.zone}, adapter=dispatch)
        table, column = self.place
        return macros.call(f"{engine}_converted", source_tables()[table].node, table, column, stored_as)

    def is_met_by(self, outcome):
        """A refusal names the column and the cause, and not the value."""
        if not isinstance(self.expected, Refused):
            return outcome == self.expected
        wanted = (self.place[1], self.expected.cause)
        said = outcome.cause if isinstance(outcome, Refused) else ""
        return all(words in said for words in wanted) and self.written not in said


def at(text):
    return datetime.fromisoformat(text)


NO_ZONE, NO_TIME = Refused("clif_timezone"), Refused("is not written as")
QUARTER_PAST_THREE = [
    *("2021-07-04 15:15:00+00:00", "2021-07-04T15:15:00Z", "2021-07-04T15:15:00.000Z", "2021-07-04 15:15:00 UTC"),
    *("2021-07-04 10:15:00-05", "2021-07-04 10:15:00-0500", "2021-07-04 10:15:00 -05:00", "2021-07-04T10:15-05:00"),
    *("2021-07-04 15:15Z", "2021-07-04 15:15 GMT", "2021-07-04 21:00:00+05:45", "2021-07-04 11:45:00-03:30"),
    *("2021/07/04 15:15:00+00", "2021-7-4 9:15:00-06", " 2021-07-05 05:15:00+14:00 "),
]
UNCLEAR_TIMES = [
    *("07/04/2021 15:15:00+00", "2021-07-04 10:15:00 CST", "2021-07-04 03:15:00 PM", "2021-07-04 24:00:00Z", "44381.6"),
    *("2021-02-30 15:15:00+00", "2021-13-04 15:15:00Z", "21-07-04 15:15:00Z", "2021-07-04 15:15:00+25"),
]
VALUES = [
    *(Value(TIME, "varchar", text, at("2021-07-04 15:15")) for text in QUARTER_PAST_THREE),
    *(Value(TIME, "varchar", text, NO_TIME, CHICAGO) for text in UNCLEAR_TIMES),
    Value(TIME, "varchar", "2021-07-04 15:15:07.1234567+00:00", at("2021-07-04 15:15:07.123456")),
    Value(TIME, "varchar", "2021-07-04 15:15:00+02", at("2021-07-04 13:15"), CHICAGO),
    Value(TIME, "timestamptz", "2021-07-04 15:15:00+02", at("2021-07-04 13:15")),
    Value(TIME, "timestamptz", "2021-07-04 15:15:00+02", at("2021-07-04 13:15"), CHICAGO),
    Value(TIME, "varchar", "2021-07-04 15:15", at("2021-07-04 20:15"), CHICAGO),
    Value(TIME, "date", "2021-07-04", Refused("its time of day"), CHICAGO),
    *(
        Value(TIME, stored_as, written, expected, zone)
        for stored_as in ("varchar", "timestamp")
        for written, zone, expected in [
            ("2021-07-04 15:15:00", "unset", NO_ZONE),
            ("2021-07-04 15:15:00", "UTC", at("2021-07-04 15:15")),
            ("2021-01-04 15:15:00", CHICAGO, at("2021-01-04 21:15")),
            ("2150-07-04 15:15:00", CHICAGO, at("2150-07-04 20:15")),
            ("2021-07-04 15:15:00", "Etc/GMT+5", at("2021-07-04 20:15")),
            # Around the hour that was skipped, and the one that came twice.
            ("2021-03-14 01:59:00", CHICAGO, at("2021-03-14 07:59")),
            ("2021-03-14 02:30:00", CHICAGO, at("2021-03-14 08:30")),
            ("2021-03-14 03:00:00", CHICAGO, at("2021-03-14 08:00")),
            ("2021-11-07 00:59:00", CHICAGO, at("2021-11-07 05:59")),
            ("2021-11-07 01:30:00", CHICAGO, at("2021-11-07 07:30")),
            ("2021-11-07 02:00:00", CHICAGO, at("2021-11-07 08:00")),
        ]
    ),
    *(
        Value(DEATH, stored_as, "2021-07-04", expected, zone)
        for stored_as in ("varchar", "date", "timestamp")
        for zone, expected in [("unset", at("2021-07-04")), (CHICAGO, at("2021-07-04 05:00"))]
    ),
    Value(DEATH, "varchar", "2021-07-04 15:15:00", NO_ZONE),
    Value(ID, "varchar", "007a", "007a"),
    Value(ID, "varchar", " 0012 ", "0012"),
    Value(ID, "varchar", "12e4", "12e4"),
    Value(ID, "varchar", "3.71E+07", Refused("rounded number")),
    Value(ID, "bigint", "9007199254740993", "9007199254740993"),
    Value(ID, "double", "9007199254740991", "9007199254740991"),
    Value(ID, "decimal(12, 2)", "1200", "1200"),
    Value(ID, "double", "NaN", None),
    Value(ID, "double", "735.5", Refused("exact whole number")),
    Value(ID, "float", "23456789", Refused("exact whole number")),
    Value(CODE, "bigint", "389", Refused("stored as")),
    Value(NUMBER, "varchar", "37.5", 37.5),
    Value(NUMBER, "varchar", "1e-04", 0.0001),
    Value(NUMBER, "varchar", "Inf", None),
    Value(NUMBER, "float", "0.1", 0.1),
    Value(NUMBER, "varchar", "37,5", Refused("not a number")),
    Value(FLAG, "boolean", "true", "true"),
    Value(FLAG, "bigint", "0", "0"),
    Value(FLAG, "double", "NaN", None),
    *(Value(place, "varchar", mark, None) for place in (TIME, ID, NUMBER, CODE) for mark in ("", "NA", "NaN", "\\N")),
    *(
        Value(place, stored_as, None, None)
        for place in (TIME, ID, NUMBER, CODE)
        for stored_as in ("boolean", "double", "timestamp")
    ),
]
