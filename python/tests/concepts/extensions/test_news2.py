"""The scores are those at the end of hour 13."""

from support.cases import example
from support.patients import FIO2, OXYGEN_DEVICE, OXYGEN_FLOW

ITEMS = {"resp_rate": 220210, "spo2": 220277, "sbp": 220179, "heart_rate": 220045, "temperature": 223762}
WELL = {"resp_rate": 20, "spo2": 96, "device": "None", "sbp": 111, "heart_rate": 90, "verbal": 5, "temperature": 38.0}
ILL = {"resp_rate": 21, "spo2": 95, "device": "Face tent", "sbp": 110, "heart_rate": 91, "verbal": 4}
SCALE_2 = {"news2_spo2_scale": "2"}
HOUR, MINUTE = "icu_hour = 13", 1 / 60


def observe(stay, values, at=13):
    for name, value in values.items():
        if name == "verbal":
            stay.gcs(4, value, 6, at)
        else:
            stay.chart(ITEMS.get(name, OXYGEN_DEVICE), value, at)


def without(values, *names):
    return {name: value for name, value in values.items() if name not in names}


@example((0, 0, None), values=WELL)
@example((1, 1, None), values=WELL | {"heart_rate": 90.5, "temperature": 38.04})
@example((11, 11, None), values=ILL | {"temperature": 38.1})
@example((12, 12, None), SCALE_2, values=ILL | {"temperature": 38.1})
@example((None, 0, "oxygen"), SCALE_2, values=without(WELL, "device"))
@example((None, None, "resp_rate,spo2,oxygen,sbp,heart_rate,consciousness,temperature"), values={})
def test_the_total_needs_all_seven(stay, values):
    observe(stay, values)
    return stay.value("news2", "news2, news2_partial, missing_inputs", HOUR)


@example((None, 0, "heart_rate,consciousness"), age=4 + MINUTE)
@example((None, 0, "consciousness"), age=4)
@example((None, 0, "consciousness"), {"news2_vital_carry_hours": 5}, age=4 + MINUTE)
def test_a_pulse_holds_for_4_hours(stay, age):
    observe(stay, without(WELL, "heart_rate", "verbal"))
    observe(stay, {"heart_rate": 90}, 13 - age)
    return stay.value("news2", "news2, news2_partial, missing_inputs", HOUR)


@example((0, 1, 38), at=1)
@example((None, None, None), at=1 - MINUTE)
@example((None, None, None), at=13 + MINUTE)
def test_oxygen_consciousness_and_temperature_hold_for_12(stay, at):
    observe(stay, WELL, at)
    return stay.value("news2", "oxygen, consciousness, temperature", HOUR)


@example([3, 1, 1, 0, 2, 2, 3], name="resp_rate", values=[8, 9, 11, 12, 21, 24, 25])
@example([3, 2, 2, 1, 1, 0], name="spo2", values=[91, 92, 93, 94, 95, 96])
@example([3, 2, 2, 1, 1, 0, 0, 3], name="sbp", values=[90, 91, 100, 101, 110, 111, 219, 220])
@example([3, 1, 1, 0, 0, 1, 1, 2, 2, 3], name="heart_rate", values=[40, 41, 50, 51, 90, 91, 110, 111, 130, 131])
@example([3, 1, 1, 0, 0, 1, 1, 2], name="temperature", values=[35.0, 35.05, 36.0, 36.1, 38.0, 38.1, 39.0, 39.1])
def test_each_band_and_that_the_latest_value_counts(stay, name, values):
    for hour, value in enumerate(values, 1):
        observe(stay, {name: 39}, hour - 0.5)
        observe(stay, {name: value}, hour)
    return stay.value("news2", f"list({name}_score order by icu_hour)", f"icu_hour <= {len(values)}")


@example([3, 2, 2, 1, 1, 0, 0, 1, 1, 2, 2, 3], SCALE_2, device="Nasal cannula")
@example([3, 2, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0], SCALE_2, device="None")
@example([3, 2, 2, 1, 1, 0, 0, *[None] * 5], SCALE_2, device="")
def test_the_second_scale_depends_on_oxygen_above_92(stay, device):
    observe(stay, {"device": device}, 0)
    for hour, spo2 in enumerate([83, 84, 85, 86, 87, 88, 92, 93, 94, 95, 96, 97], 1):
        observe(stay, {"spo2": spo2}, hour)
    return stay.value("news2", "list(spo2_score order by icu_hour)", "icu_hour <= 12")


@example(0, signs={OXYGEN_FLOW: 0, FIO2: 0.21})
@example(1, signs={OXYGEN_FLOW: 0.5})
@example(1, signs={FIO2: 22})
@example(1, signs={OXYGEN_DEVICE: "None", OXYGEN_FLOW: 2})
def test_a_flow_or_an_fio2_shows_oxygen(stay, signs):
    for item, value in signs.items():
        stay.chart(item, value, 13)
    return stay.value("news2", "oxygen", HOUR)


@example(1, eyes=4, motor=6)
@example(0, eyes=3, motor=6)
@example(0, eyes=4, motor=5)
@example(None, eyes=4, motor=None)
def test_an_intubated_patient_can_be_alert(stay, eyes, motor):
    stay.gcs(eyes, None, motor, 13)
    return stay.value("news2", "consciousness", HOUR)


@example(0, label="O2 Admin Device", value=" Room  Air ")
@example(0, label="O2 Admin Device", value="R.A")
@example(1, label="O2 Admin Device", value="anything else")
@example(0, label="O2 L/%", value=21)
@example(0, label="O2 L/%", value=0)
@example(1, label="O2 L/%", value=2)
def test_eicu_s_signs_of_oxygen(eicu_stay, label, value):
    eicu_stay.chart(label, value, 13)
    return eicu_stay.value("eicu_news2", "oxygen", HOUR)


@example((780, 95, 60, 0, 97))
def test_eicu_takes_the_invasive_pressure_and_the_latest_entry(eicu_stay):
    eicu_stay.chart("Invasive BP", 95, 13, "Invasive BP Systolic")
    eicu_stay.chart("Non-Invasive BP", 130, 13, "Non-Invasive BP Systolic")
    eicu_stay.chart("Heart Rate", 160, 13)
    eicu_stay.chart("Heart Rate", 60, 13)
    eicu_stay.amend("nursecharting", nursingchartentryoffset=900)
    eicu_stay.chart("O2 Saturation", 97, 12)
    eicu_stay.chart("O2 Saturation", 0, 13)
    eicu_stay.chart("Glasgow coma score", 14, 13, "GCS Total", "Scores")
    return eicu_stay.value("eicu_news2", "endoffset, sbp, heart_rate, consciousness, spo2", HOUR)
