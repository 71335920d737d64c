"""Made-up patients of MIMIC-IV and eICU, as rows of the source tables.

    cohort = Cohort()
    stay = cohort.stay()
    stay.lab(PLATELETS, 40, at=-3)
    tables = SourceRebuilder(cohort.rows).under("corrected")
    assert stay.value("first_day_sofa", "coagulation").answer(tables) == 3

Times, given and answered, are hours from ICU entry. Entry is at 08:00, and "10:05" is a time of that day.
Unless told otherwise, the patient is a man of 60 years and 80 kg who stays for 48 hours.
"""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from decimal import Decimal
from itertools import count

ENTRY = datetime(2150, 1, 10, 8)
NO_ROW = "no row"

HEART_RATE, MEAN_PRESSURE, RESPIRATORY_RATE, SPO2, FIO2 = 220045, 220052, 220210, 220277, 223835
ADMISSION_WEIGHT, DAILY_WEIGHT = 226512, 224639
OXYGEN_DEVICE, OXYGEN_FLOW, VENTILATOR_MODE = 226732, 223834, 223849
BILIRUBIN, CREATININE, PLATELETS, UREA_NITROGEN, WHITE_CELLS = 50885, 50912, 51265, 51006, 51301
GAS_ITEMS = {"po2": 50821, "pco2": 50818, "ph": 50820, "fio2": 50816, "aado2": 50801, "lactate": 50813}
FOLEY, IRRIGANT_IN, IRRIGANT_OUT = 226559, 227488, 227489
DRUGS = {
    "norepinephrine": 221906,
    "epinephrine": 221289,
    "phenylephrine": 221749,
    "dopamine": 221662,
    "dobutamine": 221653,
    "milrinone": 221986,
    "vasopressin": 222315,
    "angiotensin": 229709,
}


def hours(at):
    if isinstance(at, str):
        return (datetime.combine(ENTRY, time.fromisoformat(at)) - ENTRY) / timedelta(hours=1)
    return at


class Cohort:
    def __init__(self):
        self.rows = defaultdict(list)
        self.ids = count(1)

    def stay(self, **details):
        return Stay(self, **details)

    def eicu_stay(self, **details):
        return EicuStay(self, **details)


@dataclass(frozen=True)
class Question:
    """What a model says of one stay. It can be asked before any table exists."""

    stay: "AnyStay"
    model: str
    select: str
    where: str
    single: bool

    def answer(self, tables):
        """Sorted rows, or plain values where there is one column. Numbers have at most 4 decimals."""
        found = tables.query(
            f"select {self.select} from {tables[self.model]} where {self.whose(tables)} and ({self.where}) order by all"
        )
        rows = [tuple(map(self._plain, row)) if len(row) > 1 else self._plain(row[0]) for row in found]
        if not self.single:
            return rows
        assert len(rows) <= 1, f"{self.model} has several rows: {rows}"
        return rows[0] if rows else NO_ROW

    def whose(self, tables):
        """The narrowest identifier that a row has decides whose it is."""
        columns = tables.columns(self.model)
        tests = ", ".join(f"{name} = {value}" for name, value in self.stay.ids.items() if name in columns)
        # The study tables and the shared rules have MIMIC-IV's name for eICU's stay.
        return f"coalesce({tests})" if tests else f"stay_id = {self.stay.ids['patientunitstayid']}"

    def _plain(self, cell):
        if isinstance(cell, datetime):
            cell = (cell - self.stay.entry) / timedelta(hours=1)
        return round(float(cell), 4) if isinstance(cell, float | Decimal) else cell


class AnyStay:
    question = Question

    def add(self, table, **row):
        """A row of any source table, with this stay's identifiers."""
        self.cohort.rows[table].append(self.ids | row)

    def amend(self, table, **columns):
        """Changes this stay's latest row of a source table."""
        next(row for row in reversed(self.cohort.rows[table]) if self.ids.items() <= row.items()).update(columns)

    def values(self, model, select, where="true"):
        return self.question(self, model, select, where, single=False)

    def value(self, model, select, where="true", at=None):
        """Of the one row that there is, or that there is at that time; otherwise NO_ROW."""
        return self.question(
            self, model, select, where if at is None else f"({where}) and {self.is_at(at)}", single=True
        )


class Stay(AnyStay):
    """A stay in MIMIC-IV, with a heart rate at each end if it is `monitored`.

    One `after` another stay is a new admission of that patient. Entry is `later` hours from that stay's, or from 08:00.
    """

    def __init__(
        self,
        cohort,
        length=48,
        weight=80,
        age=60,
        admission_type="EW EMER.",
        service="MED",
        after=None,
        later=0,
        monitored=True,
    ):
        self.cohort = cohort
        self.entry = (after.entry if after else ENTRY) + timedelta(minutes=round(hours(later) * 60))
        number = next(cohort.ids)
        subject_id = after.ids["subject_id"] if after else 10_000_000 + number
        self.ids = {"stay_id": 30_000_000 + number, "hadm_id": 20_000_000 + number, "subject_id": subject_id}
        if not after:
            self.add("patients", gender="M", anchor_age=age, anchor_year=ENTRY.year)
        self.add(
            "admissions",
            admittime=self.time(-2),
            dischtime=self.time(length + 1),
            admission_type=admission_type,
            hospital_expire_flag=0,
        )
        self.add("services", transfertime=self.time(-2), curr_service=service)
        self.add("icustays", intime=self.entry, outtime=self.time(length))
        if monitored:
            self.chart(HEART_RATE, 80, at=0)
            self.chart(HEART_RATE, 80, at=length)
        if weight:
            self.chart(ADMISSION_WEIGHT, weight, at=0)

    def time(self, at):
        return None if at is None else self.entry + timedelta(minutes=round(hours(at) * 60))

    def is_at(self, at):
        return f"charttime = '{self.time(at)}'"

    def _observed(self, table, itemid, value, at, **more):
        when, number = self.time(at), None if isinstance(value, str) else value
        row = {"itemid": itemid, "charttime": when, "storetime": when, "value": value, "valuenum": number}
        self.add(table, **row | more)

    def _lasting(self, table, itemid, start, end, **more):
        self.add(table, itemid=itemid, starttime=self.time(start), endtime=self.time(end), **more)

    def chart(self, itemid, value, at, **more):
        self._observed("chartevents", itemid, value, at, **more)

    def gcs(self, eyes, verbal, motor, at):
        """A verbal score of None is that of an intubated patient."""
        self.chart(220739, eyes, at)
        self.chart(223900, verbal or "No Response-ETT", at, valuenum=verbal or 1)
        self.chart(223901, motor, at)

    def support(self, *times, device=None, mode=None, flow=None):
        for at in times:
            for itemid, value in ((OXYGEN_DEVICE, device), (VENTILATOR_MODE, mode), (OXYGEN_FLOW, flow)):
                if value is not None:
                    self.chart(itemid, value, at)

    def ventilated(self, *times):
        self.support(*times, device="Endotracheal tube", mode="CMV", flow=10)

    def lab(self, itemid, value, at, **more):
        self._observed("labevents", itemid, value, at, **{"specimen_id": next(self.cohort.ids)} | more)

    def gas(self, at, specimen="ART.", admitted=True, **results):
        """The results are named as in GAS_ITEMS. Returns the specimen id."""
        same = {"specimen_id": next(self.cohort.ids)} | ({} if admitted else {"hadm_id": None})
        if specimen:
            self.lab(52033, specimen, at, **same)
        for name, value in results.items():
            self.lab(GAS_ITEMS[name], value, at, **same)
        return same["specimen_id"]

    def infusion(self, drug, rate, start, end, unit=None):
        """The drug is a name in DRUGS or an item id."""
        order, unit = next(self.cohort.ids), unit or ("units/hour" if drug == "vasopressin" else "mcg/kg/min")
        details = {"rate": rate, "rateuom": unit, "amount": 1, "patientweight": 80}
        self._lasting("inputevents", DRUGS.get(drug, drug), start, end, orderid=order, linkorderid=order, **details)

    def intake(self, amount, start, end, category="02-Fluids (Crystalloids)", unit="ml", itemid=225158):
        details = {"amount": amount, "amountuom": unit, "ordercategoryname": category}
        self._lasting("inputevents", itemid, start, end, orderid=next(self.cohort.ids), **details)

    def output(self, itemid, volume, at):
        self._observed("outputevents", itemid, volume, at)

    def urine(self, volume, *times):
        for at in times:
            self.output(FOLEY, volume, at)

    def procedure(self, itemid, start, end):
        self._lasting("procedureevents", itemid, start, end, value=1)

    def prescription(self, drug, start, stop=120, route="IV", drug_type="MAIN"):
        times = {"starttime": self.time(start), "stoptime": self.time(stop)}
        self.add("prescriptions", drug=drug, route=route, drug_type=drug_type, **times)

    def order(self, subtype, detail, at, transaction="New"):
        poe_id = f"{self.ids['subject_id']}-{next(self.cohort.ids)}"
        kind = {"order_type": "General Care", "order_subtype": subtype, "transaction_type": transaction}
        self.add("poe", poe_id=poe_id, ordertime=self.time(at), **kind)
        self.add("poe_detail", poe_id=poe_id, field_name=subtype, field_value=detail)

    def culture(self, at, specimen="BLOOD CULTURE", spec_itemid=70012, test_itemid=90201, timed=True):
        self.add(
            "microbiologyevents",
            micro_specimen_id=next(self.cohort.ids),
            chartdate=datetime.combine(self.time(at), time()),
            charttime=self.time(at) if timed else None,
            spec_type_desc=specimen,
            spec_itemid=spec_itemid,
            test_itemid=test_itemid,
        )

    def die(self, at):
        self.amend("admissions", deathtime=self.time(at), dischtime=self.time(at), hospital_expire_flag=1)

    def diagnosis(self, code, version=10, **more):
        self.add("diagnoses_icd", icd_code=code, icd_version=version, **more)


class EicuStay(AnyStay):
    """A unit stay in eICU. Its models answer in minutes, as their offsets are."""

    def __init__(self, cohort, length=48, weight=80, age=60):
        self.cohort = cohort
        number = next(cohort.ids)
        self.ids = {"patientunitstayid": number}
        if not cohort.rows["hospital"]:
            self.add("hospital", hospitalid=1, region="West")
        self.add(
            "patient",
            patienthealthsystemstayid=number,
            uniquepid=f"001-{number}",
            gender="Male",
            age=age,
            hospitalid=1,
            admissionheight=175,
            admissionweight=weight,
            hospitaladmitoffset=self.time(-2),
            hospitaldischargeoffset=self.time(length + 1),
            hospitaldischargestatus="Alive",
            unitvisitnumber=1,
            unitdischargeoffset=self.time(length),
        )

    def time(self, at):
        return round(hours(at) * 60)

    def is_at(self, at):
        return f"chartoffset = {self.time(at)}"

    def chart(self, label, value, at, name=None, category="Vital Signs"):
        self.add(
            "nursecharting",
            nursingchartoffset=self.time(at),
            nursingchartentryoffset=self.time(at),
            nursingchartcelltypecat=category,
            nursingchartcelltypevallabel=label,
            nursingchartcelltypevalname=name or label,
            nursingchartvalue=value,
        )

    def lab(self, name, value, at):
        when = self.time(at)
        self.add("lab", labname=name, labresult=value, labresultoffset=when, labresultrevisedoffset=when)

    def infusion(self, name, rate, at):
        """One reading. The name ends in the unit, as in `Dopamine (mcg/kg/min)`."""
        self.add("infusiondrug", drugname=name, drugrate=rate, infusionoffset=self.time(at))

    def flowsheet(self, path, value, at):
        self.add(
            "intakeoutput",
            cellpath=f"flowsheet|Flowsheet Cell Labels|I&O|{path}",
            cellvaluenumeric=value,
            outputtotal=value,
            intakeoutputoffset=self.time(at),
            intakeoutputentryoffset=self.time(at),
        )

    def urine(self, volume, *times, label="Urine"):
        for at in times:
            self.flowsheet(f"Output (ml)|{label}", volume, at)

    def prescription(self, drug, start, stop=120, route="IV"):
        times = {"drugorderoffset": start, "drugstartoffset": start, "drugstopoffset": stop}
        offsets = {name: self.time(at) for name, at in times.items()}
        self.add("medication", drugname=drug, routeadmin=route, dosage="1", drugordercancelled="No", **offsets)

    def culture(self, at, site="Blood, Venipuncture"):
        self.add("microlab", culturetakenoffset=self.time(at), culturesite=site, organism="no growth")

    def treatment(self, path, at):
        self.add("treatment", treatmentstring=path, treatmentoffset=self.time(at))

    def respiratory(self, values, at):
        offsets = dict.fromkeys(("respchartoffset", "respchartentryoffset"), self.time(at))
        for label, value in values.items():
            self.add("respiratorycharting", respchartvaluelabel=label, respchartvalue=value, **offsets)

    def airway(self, kind, at):
        self.add("respiratorycare", airwaytype=kind, respcarestatusoffset=self.time(at))

    def diagnosis(self, code):
        self.add("diagnosis", icd9code=code, diagnosisstring="other", diagnosisoffset=self.time(1))

    def history(self, path):
        self.add("pasthistory", pasthistorypath=f"notes/Progress Notes/Past History/Organ Systems/{path}")
