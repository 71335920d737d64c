"""Each answer has Berlin's row and then the global definition's."""

from support.cases import example
from support.patients import FIO2, SPO2

PEEP, EPAP, TOTAL_PEEP = 220339, 227579, 224700
MINUTE = 1 / 60
NOT_MET, UNKNOWN = (0, None, None, None), (None, None, None, None)
CHECKS = range(0, 33, 4)


def answer(stay, model="ards"):
    times = "onset_time, confirmed_time" if model == "ards" else "onset_offset, confirmed_offset"
    return stay.values(model, f"definition, oxygenation_met, {times}, severity")


def rows(berlin, broader=None):
    return [("berlin", *berlin), ("global", *(broader or berlin))]


def gases(stay, ratios):
    for at, ratio in ratios.items():
        stay.gas(at, po2=ratio / 2, fio2=50)


@example(rows((1, 2, 8, "mild")), ratios={2: 180, 8: 300}, peep=5)
@example(rows(NOT_MET), ratios={2: 180, 8: 301}, peep=5)
@example(rows(NOT_MET), ratios={2: 180, 8 - MINUTE: 300}, peep=5)
@example(rows((1, 2, 26, "severe")), ratios={2: 100, 26: 100}, peep=5)
@example(rows(NOT_MET), ratios={2: 100, 26: 100}, peep=4)
@example(rows(UNKNOWN), ratios={2: 100, 26: 100}, peep=None)
@example(rows(NOT_MET), ratios={2: 100, 26 + MINUTE: 100}, peep=5)
@example(rows((1, 2, 9, "moderate")), ratios={2: 90, 5: 400, 9: 200, 10: 80}, peep=5)
@example(rows((1, 2, 2, "moderate")), {"ards_confirm_hours": 0}, ratios={2: 101}, peep=5)
def test_a_low_ratio_on_peep_must_be_confirmed(stay, ratios, peep):
    stay.ventilated(*CHECKS)
    gases(stay, ratios)
    for at in CHECKS:
        stay.chart(PEEP if peep else TOTAL_PEEP, peep or 10, at)
    return answer(stay)


@example(rows((1, 2, 8, "severe")), settings={0: 5})
@example(rows(NOT_MET), settings={-MINUTE: 5})
@example(rows(NOT_MET), settings={0: 10, 7: 4})
@example(rows((1, 2, 8, "severe")), settings={0: 5, 7: 41})
def test_the_latest_valid_peep_holds_for_8_hours(stay, settings):
    stay.ventilated(*CHECKS)
    gases(stay, {2: 90, 8: 90})
    for at, peep in settings.items():
        stay.chart(PEEP, peep, at)
    return answer(stay)


@example(rows(UNKNOWN, (1, 1, 7, "moderate")), spo2=94, fio2={1: 40, 7: 40})
@example(rows(UNKNOWN), spo2=98, fio2={1: 40, 7: 40})
@example(rows(UNKNOWN, (1, 1, 7, "mild")), spo2=95, fio2={1: 40, 3: 40})
@example(rows(UNKNOWN, NOT_MET), spo2=95, fio2={1: 40, 3 - MINUTE: 40})
@example(rows(UNKNOWN, (1, 1, 7, "severe")), spo2=74, fio2={1: 50, 7: 50})
@example(rows(UNKNOWN, NOT_MET), spo2=95, fio2={1: 30, 7: 30})
def test_only_the_global_definition_takes_saturations(stay, spo2, fio2):
    stay.ventilated(*CHECKS)
    for at in (1, 7):
        stay.chart(SPO2, spo2, at)
        stay.chart(PEEP, 5, at)
    for at, percent in fio2.items():
        stay.chart(FIO2, percent, at)
    return answer(stay)


@example(rows(UNKNOWN, (1, 1, 7, "non_intubated")), device="High flow nasal cannula", flow=30)
@example(rows(UNKNOWN, NOT_MET), device="High flow nasal cannula", flow=29)
@example(rows((1, 1, 7, "non_intubated")), device="Bipap mask ", flow=10)
@example([], device="Nasal cannula", flow=4)
def test_support_without_a_tube(stay, device, flow):
    stay.support(0, 4, 8, device=device, flow=flow)
    stay.chart(EPAP, 5, 0)
    gases(stay, {1: 90, 7: 90})
    return answer(stay)


@example(rows((1, 60, 420, "mild"), (1, 60, 420, "moderate")), label="PEEP/CPAP", spo2=94)
@example(rows((1, 60, 420, "mild")), label="NIV Setting EPAP", spo2=0)
@example(rows(UNKNOWN), label="Pressure Support", spo2=94)
def test_eicu_takes_the_worse_of_two_ratios(eicu_stay, label, spo2):
    eicu_stay.add("careplangeneral", cplgroup="Airway", cplitemvalue="Intubated/oral ETT", cplitemoffset=0)
    for at in (1, 7):
        eicu_stay.respiratory({label: 5, "FiO2": "40%"}, at)
        eicu_stay.chart("O2 Saturation", spo2, at)
        eicu_stay.lab("paO2", 100, at)
    return answer(eicu_stay, "eicu_ards")
