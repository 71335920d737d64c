"""Made-up patients of a CLIF site, as rows of its tables. `patients.py` says how they are used.

Unless told otherwise, the patient is a man of 60 years and 80 kg who stays for 48 hours. Each is in a hospital of his
own, which records only the tables that he has rows in, unless another stay names the same `hospital`.
"""

from dataclasses import dataclass
from datetime import timedelta

from support.patients import ENTRY, AnyStay, Question, hours


@dataclass(frozen=True)
class ClifQuestion(Question):
    """About all stays of the hospitalization, since they are numbered only once they are built."""

    def whose(self, tables):
        columns, admission = tables.columns(self.model), self.stay.ids["hospitalization_id"]
        if "stay_id" in columns:
            in_clif = " and source = 'clif'" if "source" in columns else ""
            return f"stay_id in (select stay_id from {tables['clif_stays']} where hadm_id = '{admission}'){in_clif}"
        return f"{'hadm_id' if 'hadm_id' in columns else 'hospitalization_id'} = '{admission}'"


class ClifStay(AnyStay):
    """One `after` another stay is a new hospitalization of that patient, which enters the ICU `later` hours on.

    With a `length` of 0 there is no ICU row, so that a test can write its own with `location`.
    """

    question = ClifQuestion

    def __init__(self, cohort, length=48, weight=80, age=60, sex="Male", hospital=None, after=None, later=0):
        self.cohort = cohort
        self.entry = (after.entry if after else ENTRY) + timedelta(minutes=round(later * 60))
        number = next(cohort.ids)
        patient = after.ids["patient_id"] if after else f"P{number:06}"
        self.ids = {"patient_id": patient, "hospitalization_id": f"{number:07}H"}
        self.hospital = hospital or (after.hospital if after else f"hospital {number}")
        if not after:
            self.add("clif_patient", sex_category=sex, race_category="White")
        self.add(
            "clif_hospitalization",
            admission_dttm=self.time(-2),
            discharge_dttm=self.time((length or 48) + 1),
            age_at_admission=age,
            admission_type_category="ed",
            discharge_category="Home",
        )
        if length:
            self.location("icu", 0, length)
        if weight:
            self.vital("weight_kg", weight, at=0)

    def time(self, at):
        return None if at is None else self.entry + timedelta(minutes=round(hours(at) * 60))

    def is_at(self, at):
        return f"charttime = timestamp '{self.time(at)}'"

    def location(self, category, start, end, **columns):
        times = {"in_dttm": self.time(start), "out_dttm": self.time(end)}
        self.add("clif_adt", **{"hospital_id": self.hospital, "location_category": category, **times, **columns})

    def record(self, table, at, **columns):
        """A row of any table whose time is `recorded_dttm`."""
        self.add(table, recorded_dttm=self.time(at), **columns)

    def vital(self, category, value, at):
        self.record("clif_vitals", at, vital_category=category, vital_value=value)

    def assess(self, category, value, at):
        column = "categorical_value" if isinstance(value, str) else "numerical_value"
        self.record("clif_patient_assessments", at, assessment_category=category, **{column: value})

    def support(self, device, at, **columns):
        self.record("clif_respiratory_support", at, device_category=device, **columns)

    def urine(self, volume, at):
        self.record("clif_output", at, output_group="urine", output_volume=volume)

    def lab(self, category, value, at, resulted=None, **columns):
        times = {"lab_collect_dttm": self.time(at), "lab_result_dttm": self.time(at if resulted is None else resulted)}
        self.add("clif_labs", lab_category=category, lab_value_numeric=value, **times, **columns)

    def infusion(self, drug, dose, at, unit="mcg/kg/min", action="dose_change", **columns):
        self._medication("clif_medication_admin_continuous", drug, dose, at, unit, action, columns)

    def dose(self, drug, dose, at, unit="mg", action="given", **columns):
        self._medication("clif_medication_admin_intermittent", drug, dose, at, unit, action, columns)

    def _medication(self, table, drug, dose, at, unit, action, columns):
        row = {"med_category": drug, "med_dose": dose, "med_dose_unit": unit, "mar_action_category": action}
        self.add(table, **{"admin_dttm": self.time(at), "med_route_category": "iv", **row, **columns})

    def culture(self, at, fluid="blood_buffy", organism="no_growth", method="culture"):
        categories = {"fluid_category": fluid, "organism_category": organism, "method_category": method}
        self.add("clif_microbiology_culture", collect_dttm=self.time(at), **categories)

    def diagnosis(self, code, code_format="ICD10CM", **columns):
        self.add("clif_hospital_diagnosis", diagnosis_code=code, diagnosis_code_format=code_format, **columns)
