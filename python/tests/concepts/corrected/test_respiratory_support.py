"""Ventilation, blood gases, and the points that they earn."""

from support.cases import case
from support.patients import FIO2, NO_ROW

RESPIRATION = {"sofa": "max(respiration_24hours)", "first_day_sofa": "respiration"}


@case(po2=125, mimic_code=0, corrected=2)
@case(po2=100, mimic_code=0, corrected=2)
@case(po2=175, mimic_code=0, corrected=1)
@case(po2=200, both=0)
@case(po2=75, both=3)
def test_first_day_sofa_has_no_hole_for_the_ventilated(stay, po2):
    stay.ventilated(1, 5)
    stay.gas(at=3, po2=po2, fio2=50)
    return stay.value("first_day_sofa", "respiration")


@case(model="sofa", mimic_code=2, corrected=1)
@case(model="first_day_sofa", mimic_code=2, corrected=1)
def test_a_ratio_of_exactly_300_is_not_below_it(stay, model):
    stay.gas(at=3, po2=84, fio2=0.28)
    return stay.value(model, RESPIRATION[model])


@case(model="sofa", select=RESPIRATION["sofa"], mimic_code=2, corrected=4)
@case(model="first_day_sofa", select="respiration", mimic_code=2, corrected=4)
@case(model="ventilation", select="ventilation_status", mimic_code="Tracheostomy", corrected="InvasiveVent")
@case(model="oasis", select="mechvent_score", mimic_code=0, corrected=9)
@case(model="sapsii", select="pao2fio2_score", mimic_code=None, corrected=11)
@case(model="lods", select="pulmonary", mimic_code=0, corrected=3)
def test_a_ventilator_outranks_a_tracheostomy(stay, model, select):
    stay.support(1, 5, device="Tracheostomy tube", mode="CMV", flow=10)
    stay.gas(at=3, po2=90, fio2=100)
    return stay.value(model, select)


@case(device="Bipap mask ", mode="CPAP/PSV", flow=10, mimic_code="InvasiveVent", corrected="NonInvasiveVent")
@case(device="CPAP mask ", mode="CPAP/PPS", flow=10, mimic_code="InvasiveVent", corrected="NonInvasiveVent")
@case(device="Bipap mask ", mode="CPAP/PSV", flow=None, mimic_code="InvasiveVent", corrected="NonInvasiveVent")
@case(device="Endotracheal tube", mode="CPAP/PSV", flow=10, both="InvasiveVent")
@case(device=None, mode="CPAP/PSV", flow=None, both="InvasiveVent")
@case(device="Trach mask ", mode=None, flow=10, both="Tracheostomy")
def test_a_mask_outranks_the_mode(stay, device, mode, flow):
    stay.support(1, 5, device=device, mode=mode, flow=flow)
    return stay.value("ventilation", "ventilation_status")


@case(device="Endotracheal tube", mimic_code=[], corrected=[(0, 4, "InvasiveVent")])
@case(device="Bipap mask ", mimic_code=[], corrected=[(0, 4, "NonInvasiveVent")])
@case(device="High flow nasal cannula", mimic_code=[], corrected=[(0, 4, "HFNC")])
@case(device="None", mimic_code=[], corrected=[(0, 4, "None")])
def test_a_device_is_seen_without_a_flow(stay, device):
    stay.support("08:00", "12:00", device=device)
    return stay.values("ventilation", "starttime, endtime, ventilation_status")


@case(first="08:59", second="22:00", mimic_code=0, corrected=1)
@case(first="09:19", second="22:20", both=1)
def test_the_gap_that_ends_an_episode_does_not_depend_on_the_clock(stay, first, second):
    stay.ventilated(first, second)
    return stay.value("ventilation", "count(*)")


@case(model="eicu_oasis", column="mechvent_score", airway="No Artificial Airway", mimic_code=9, corrected=0)
@case(model="eicu_pivoted_oasis", column="vent_oasis", airway="No Artificial Airway", mimic_code=9, corrected=0)
@case(model="eicu_oasis", column="mechvent_score", airway="Oral ETT", both=9)
def test_no_artificial_airway_is_no_ventilation(eicu_stay, model, column, airway):
    eicu_stay.airway(airway, at=2)
    return eicu_stay.value(model, f"coalesce({column}, 0)")


@case(mimic_code=NO_ROW, corrected=4.2)
def test_a_specimen_without_a_po2_is_kept(stay):
    stay.gas(at=1, lactate=4.2)
    return stay.value("bg", "lactate")


@case(specimen="VEN.", mimic_code=(266.5, 80), corrected=(None, None))
@case(specimen=None, mimic_code=(266.5, 80), corrected=(None, None))
@case(specimen="ART.", both=(266.5, 80))
def test_gradient_and_ratio_are_for_arterial_blood(stay, specimen):
    stay.gas(at=1, specimen=specimen, po2=40, pco2=40, fio2=50)
    return stay.value("bg", "aado2_calc, pao2fio2ratio")


@case(fio2=20, mimic_code=(None, 20), corrected=(20, 20))
@case(fio2=0.2, mimic_code=(None, None), corrected=(20, 20))
@case(fio2=19, both=(None, None))
@case(fio2=1, both=(100, 100))
def test_the_laboratory_and_the_chart_have_one_fio2_range(stay, fio2):
    stay.chart(FIO2, fio2, at=1)
    stay.gas(at=2, po2=90, fio2=fio2)
    return stay.value("bg", "fio2, fio2_chartevents")


@case(fio2=20, both=20)
@case(fio2=0.2, both=20)
@case(fio2=19, both=None)
def test_the_ventilator_has_that_fio2_range(stay, fio2):
    stay.chart(FIO2, fio2, at=1)
    return stay.value("ventilator_setting", "fio2")


@case(device="trach vent", both="InvasiveVent")
@case(device="BiPAP/CPAP", both="NonInvasiveVent")
def test_the_support_decides_on_eicu(eicu_stay, device):
    for at in (1, 5):
        eicu_stay.chart("O2 Admin Device", device, at)
        eicu_stay.add("respiratorycharting", respchartoffset=at * 60, respchartvaluelabel="PEEP", respchartvalue=5)
    return eicu_stay.value("eicu_ventilation", "ventilation_status")


@case(mimic_code=0, corrected=2)
def test_first_day_sofa_has_no_hole_for_the_ventilated_on_eicu(eicu_stay):
    for at in (1, 5):
        eicu_stay.chart("O2 Admin Device", "ventilator", at)
    eicu_stay.lab("paO2", 125, at=3)
    eicu_stay.lab("FiO2", 50, at=3)
    return eicu_stay.value("eicu_first_day_sofa", "respiration")
