from support.cases import example
from support.patients import NO_ROW

ITEMS = {
    "observed": 224685,
    "set": 224684,
    "rate": 224690,
    "set_rate": 224688,
    "peep": 220339,
    "total_peep": 224700,
    "plateau": 224696,
    "peak": 224695,
    "height": 226730,
}
BREATH = {"observed": 450, "rate": 20, "peep": 8, "plateau": 22, "peak": 28, "height": 175}
RESULTS = "tidal_volume, predicted_body_weight, tidal_volume_per_kg, driving_pressure, mechanical_power"


def chart(stay, at, values):
    for name, value in values.items():
        if value is not None:
            stay.chart(ITEMS[name], value, at)


@example((450, 70.566, 6.377, 14, 18.522), changes={})
@example((450, 70.566, 6.377, 14, None), changes={"peak": 21})
@example((450, 70.566, 6.377, 14, 13.23), changes={"peak": 22})
@example((450, 70.566, 6.377, None, None), changes={"plateau": 8})
@example((450, None, None, 14, 18.522), changes={"observed": 2001, "set": 450, "height": 119})
@example((450, 70.566, 6.377, 14, 18.522), changes={"set": 500, "set_rate": 10, "total_peep": 12})
@example((450, 70.566, 6.377, 14, 9.261), changes={"rate": 71, "set_rate": 10})
@example((None, 70.566, None, 14, None), changes={"observed": 99})
@example(NO_ROW, changes={"observed": None, "plateau": 81})
def test_a_breath_s_volume_pressure_and_power(stay, changes):
    chart(stay, 1, BREATH | changes)
    return stay.value("ventilation_mechanics", RESULTS)


@example([(0, None, 1), (8, 14, 1), (9, None, 0), (48, None, 0)])
def test_nothing_is_carried_and_an_episode_includes_its_ends(stay):
    stay.ventilated(0, 8)
    chart(stay, 8, {"peep": 8})
    for at in (-1, 0, 8, 9, 48, 49):
        chart(stay, at, {"plateau": 22})
    return stay.values("ventilation_mechanics", "charttime, driving_pressure, invasive")


@example((165, 56.966), gender="F")
@example((165, None), gender=None)
def test_height_is_the_median_of_the_patient_s_stays(cohort, gender):
    stay = cohort.stay()
    stay.amend("patients", gender=gender)
    chart(stay, 1, {"observed": 450, "height": 160})
    later = cohort.stay(after=stay, later=500)
    for at, height in enumerate((150, 170, 200, 61)):
        chart(later, at, {"height": height})
    return stay.value("ventilation_mechanics", "height, predicted_body_weight")


@example((450, 70.566, 6.377, 14, 18.522), height=175)
@example((450, 20.516, 21.9341, 14, 18.522), height=120)
@example((450, None, None, 14, 18.522), height=119)
def test_eicu_s_labels(eicu_stay, height):
    eicu_stay.amend("patient", admissionheight=height)
    volumes = {"Exhaled TV (patient)": 450, "Exhaled Vt": 400, "Tidal Volume (set)": 500}
    pressures = {"PEEP/CPAP": 8, "Plateau Pressure": 22, "Peak Pressure": 28}
    eicu_stay.respiratory(volumes | pressures | {"f Total": "n/a", "Vent Rate": 20}, 1)
    return eicu_stay.value("eicu_ventilation_mechanics", RESULTS)
