"""PaO2/FiO2 and the criteria of ARDS at a CLIF site."""

from support.cases import clif_example
from support.clif_patients import ClifStay


def ratios(stay):
    return stay.values("clif_arterial_pf_ratios", "pao2fio2ratio")


def ards(stay):
    return stay.values("clif_ards", "definition, oxygenation_met, severity")


@clif_example([200], fio2=0.42)
@clif_example([200], fio2=42)
@clif_example([400], fio2=0.21)
@clif_example([400], fio2=21)
@clif_example([84], fio2=1)
@clif_example([84], fio2=100)
@clif_example([], fio2=0)
@clif_example([], fio2=0.2)
@clif_example([], fio2=5)
@clif_example([], fio2=101)
def test_fio2_is_a_fraction_or_percent(clif_stay, fio2):
    clif_stay.support(None, 1, fio2_set=fio2)
    clif_stay.lab("po2_arterial", 84, at=2)
    return ratios(clif_stay)


@clif_example([200], settings=[(14, 0.5)])
@clif_example([200], settings=[(18, 0.5)])
@clif_example([], settings=[(14 - 1 / 60, 0.5)])
@clif_example([], settings=[(18 + 1 / 60, 0.5)])
@clif_example([250], settings=[(15, 1), (17, 0.4)])
@clif_example([125], settings=[(17, 0.4), (17, 0.8)])
@clif_example([200], settings=[(15, 0.5), (17, 5)])
@clif_example([], settings=[])
def test_a_gas_takes_the_latest_fio2_of_4_hours_before_its_collection(clif_stay, settings):
    for at, fio2 in settings:
        clif_stay.support("IMV", at, fio2_set=fio2)
    clif_stay.lab("po2_arterial", 100, at=18, resulted=19)
    return ratios(clif_stay)


@clif_example([], pressures=[39], spo2=92)
@clif_example([78], pressures=[39], spo2=91)
@clif_example([78], pressures=[39], spo2=None)
@clif_example([80], pressures=[40], spo2=99)
@clif_example([180], pressures=[45, 90], spo2=99)
def test_a_gas_that_is_probably_venous_has_no_ratio(clif_stay, pressures, spo2):
    clif_stay.support("IMV", 1, fio2_set=0.5)
    clif_stay.vital("spo2", spo2, at=2.5)
    for po2 in pressures:
        clif_stay.lab("po2_arterial", po2, at=2)
    return ratios(clif_stay)


@clif_example([])
def test_a_gas_takes_no_fio2_from_another_hospitalization(clif_stay, cohort):
    clif_stay.support("IMV", 47, fio2_set=0.5)
    transferred = ClifStay(cohort, after=clif_stay, later=49, hospital="the next hospital")
    transferred.lab("po2_arterial", 100, at=0)
    return ratios(transferred)


@clif_example([(2, 200, True)], {"respiration_without_gas": "spo2_ratio"})
@clif_example([])
def test_the_ratio_is_estimated_from_the_oximeter_by_option(clif_stay):
    clif_stay.support("Face Mask", 1, fio2_set=37.5)
    clif_stay.vital("spo2", 87, at=2)
    return clif_stay.values("clif_common_pf_ratios", "charttime, pao2fio2ratio, is_estimated")


@clif_example(
    [
        (1, 1, "charted_fio2", 50, False),
        (2, 2.25, "believed_po2", 35, False),
        (2, 3, "gas_po2", 35, True),
        (4, 4, "venous_po2", 30, False),
        (4, 5, "gas_po2", 30, True),
    ]
)
def test_the_study_tables_know_a_gas_from_its_result(clif_stay):
    clif_stay.support("IMV", 1, fio2_set=0.5)
    clif_stay.lab("po2_arterial", 35, at=2, resulted=3)
    clif_stay.vital("spo2", 70, at=2.25)
    clif_stay.lab("po2_arterial", 30, at=4, resulted=5)
    clif_stay.vital("spo2", 98, at=4)
    return clif_stay.values("clif_study_respiration", "charttime, recorded_at, measure, reading, is_arterial")


@clif_example([("berlin", 1, "moderate"), ("global", 1, "moderate")], device="IMV", settings={"peep_set": 5})
@clif_example([("berlin", 0, None), ("global", 0, None)], device="IMV", settings={"peep_set": 4})
@clif_example([("berlin", None, None), ("global", None, None)], device="IMV", settings={"peep_obs": 8})
@clif_example([("berlin", 1, "non_intubated"), ("global", 1, "non_intubated")], device="CPAP", settings={"peep_set": 5})
@clif_example([("berlin", None, None), ("global", 1, "non_intubated")], device="hfnc", settings={"lpm_set": 30})
@clif_example([("berlin", None, None), ("global", 1, "non_intubated")], device="hfnc", settings={"lpm_set": 100})
@clif_example([("berlin", None, None), ("global", 0, None)], device="hfnc", settings={"lpm_set": 29})
@clif_example([("berlin", None, None), ("global", None, None)], device="hfnc", settings={"lpm_set": 101})
@clif_example([], device="Face Mask", settings={"lpm_set": 30})
def test_a_low_ratio_counts_on_enough_support(clif_stay, device, settings):
    for at in (2, 8):
        clif_stay.support(device, at, fio2_set=0.5, **settings)
        clif_stay.lab("po2_arterial", 90, at=at)
    return ards(clif_stay)


@clif_example([("berlin", None, None), ("global", 1, "moderate")], spo2=94)
@clif_example([("berlin", None, None), ("global", None, None)], spo2=None)
def test_without_labs_only_the_oximeter_can_tell(clif_stay, spo2):
    for at in (1, 7):
        clif_stay.support("IMV", at, fio2_set=0.4, peep_set=5)
        clif_stay.vital("spo2", spo2, at=at)
    return ards(clif_stay)


@clif_example([])
def test_without_respiratory_support_nobody_is_free_of_ards(clif_stay):
    for at in (2, 8):
        clif_stay.lab("po2_arterial", 60, at=at)
        clif_stay.vital("spo2", 88, at=at)
    return ards(clif_stay)
