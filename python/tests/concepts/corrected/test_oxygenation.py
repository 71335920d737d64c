"""Which PaO2 is believed, and where its FiO2 is found."""

from support.cases import case
from support.patients import NO_ROW, SPO2

RESPIRATION = {"eicu_sofa": "max(respiration_24hours)", "eicu_first_day_sofa": "respiration"}


@case(po2=28, saturations={3: 100}, mimic_code=28, corrected=None)
@case(po2=39.9, saturations={2: 92}, mimic_code=39.9, corrected=None)
@case(po2=28, saturations={4: 92}, mimic_code=28, corrected=None)
@case(po2=28, saturations={2.5: 80, 3.25: 95}, mimic_code=28, corrected=None)
@case(po2=40, saturations={3: 100}, both=40)
@case(po2=28, saturations={3: 91}, both=28)
@case(po2=28, saturations={1.98: 100, 4.02: 100}, both=28)
@case(po2=28, saturations={2.5: 95, 3.25: 80}, both=28)
@case(po2=28, saturations={2.5: 80, 3.5: 95}, both=28)
def test_a_pao2_that_the_oximeter_contradicts_is_venous(stay, po2, saturations):
    stay.gas(at=3, po2=po2, fio2=40)
    for at, spo2 in saturations.items():
        stay.chart(SPO2, spo2, at)
    return stay.value("bg", "po2")


@case(model="sofa", select="max(respiration_24hours)", mimic_code=4, corrected=0)
@case(model="first_day_sofa", select="respiration", mimic_code=4, corrected=0)
@case(model="sofa2", select="max(respiratory)", mimic_code=4, corrected=0)
@case(model="sapsii", select="pao2fio2_score", mimic_code=11, corrected=6)
@case(model="lods", select="pulmonary", mimic_code=3, corrected=1)
@case(model="first_day_bg_art", select="po2_min, ph_min", mimic_code=(28, 7.3), corrected=(180, 7.3))
def test_no_score_reads_a_venous_gas(stay, model, select):
    stay.ventilated(1, 5)
    stay.gas(at=2, po2=180, fio2=40)
    stay.gas(at=3, po2=28, fio2=40, ph=7.3)
    stay.chart(SPO2, 100, at=3)
    return stay.value(model, select)


@case(both=[28])
def test_a_gas_that_is_labelled_venous_keeps_its_po2(stay):
    stay.gas(at=3, po2=28, specimen="VEN.")
    stay.chart(SPO2, 100, at=3)
    return stay.values("bg", "po2")


@case(label="O2 Saturation", name=None, spo2=92, mimic_code=(28, 0.4), corrected=(None, 0.4))
@case(label="SpO2", name="Value", spo2=92, mimic_code=(28, 0.4), corrected=(None, 0.4))
@case(label="O2 Saturation", name=None, spo2=91, both=(28, 0.4))
def test_a_venous_gas_is_rejected_on_eicu(eicu_stay, label, name, spo2):
    eicu_stay.lab("paO2", 28, at=3)
    eicu_stay.lab("FiO2", 40, at=3)
    eicu_stay.chart(label, spo2, at=3.5, name=name)
    return eicu_stay.value("eicu_pivoted_bg", "pao2, fio2")


@case(po2=39.9, spo2=92, mimic_code=39.9, corrected=NO_ROW)
@case(po2=39.9, spo2=91, both=39.9)
@case(po2=39.9, spo2=920, both=39.9)
@case(po2=40, spo2=92, both=40)
def test_the_monitor_s_saturation_counts_too(eicu_stay, po2, spo2):
    eicu_stay.lab("paO2", po2, at=3)
    eicu_stay.add("vitalperiodic", observationoffset=185, sao2=spo2)
    return eicu_stay.value("eicu_pivoted_bg", "pao2")


@case(model="eicu_sofa", mimic_code=0, corrected=3)
@case(model="eicu_first_day_sofa", mimic_code=None, corrected=3)
def test_an_fio2_that_is_stored_as_text_counts(eicu_stay, model):
    for at in (1, 5):
        eicu_stay.chart("O2 Admin Device", "ventilator", at)
    eicu_stay.lab("paO2", 75, at=3)
    eicu_stay.lab("FiO2", None, at=3)
    eicu_stay.amend("lab", labresulttext="50%")
    return eicu_stay.value(model, RESPIRATION[model])


@case(model="eicu_sofa", both=4)
@case(model="eicu_first_day_sofa", both=4)
def test_the_nurses_fio2_counts(eicu_stay, model):
    for at in range(12):
        eicu_stay.chart("O2 Admin Device", "ventilator", at)
        eicu_stay.chart("O2 L/%", 70, at)
    eicu_stay.lab("paO2", 63, at=6)
    return eicu_stay.value(model, RESPIRATION[model])


@case(device="nasal cannula", value=4, both=NO_ROW)
@case(device="nasal cannula", value=1, both=NO_ROW)
@case(device="NC", value=40, both=NO_ROW)
@case(device="HFNC", value=40, both=NO_ROW)
@case(device="non-rebreather", value=15, both=NO_ROW)
@case(device="BiPAP", value=1, both=NO_ROW)
@case(device="ventilator", value=20, both=NO_ROW)
@case(device="RA", value=96, both=NO_ROW)
@case(device="RA", value=21, both=21)
@case(device="ventilator", value=21, both=21)
@case(device="ventilator", value=0.5, both=50)
@case(device="ventilator", value="50%", mimic_code=NO_ROW, corrected=50)
@case(device="BiPAP", value=50, both=50)
@case(device="venturi mask", value=50, both=50)
@case(device=None, value=50, both=50)
def test_the_device_tells_litres_from_percent(eicu_stay, device, value):
    eicu_stay.chart("O2 Admin Device", device, at=2)
    eicu_stay.chart("O2 L/%", value, at=2)
    return eicu_stay.value("eicu_charted_fio2", "fio2")


@case(at=25, both=NO_ROW)
@case(at=25.02, both=40)
def test_a_cannula_tells_the_unit_for_a_day(eicu_stay, at):
    eicu_stay.chart("O2 Admin Device", "HFNC", at=1)
    eicu_stay.chart("O2 L/%", 40, at)
    return eicu_stay.value("eicu_charted_fio2", "fio2")


@case(at=2, both=2)
@case(at=1.98, both=None)
@case(at=6.02, both=None)
def test_the_laboratory_s_fio2_serves_for_four_hours(eicu_stay, at):
    eicu_stay.lab("FiO2", 100, at)
    eicu_stay.lab("paO2", 65, at=6)
    return eicu_stay.value("eicu_first_day_sofa", "respiration")


@case(item=223834, model="oxygen_delivery", column="o2_flow", value=100, both=100)
@case(item=223834, model="oxygen_delivery", column="o2_flow", value=101, mimic_code=101, corrected=None)
@case(item=224684, model="ventilator_setting", column="tidal_volume_set", value=3000, both=3000)
@case(item=224684, model="ventilator_setting", column="tidal_volume_set", value=3001, mimic_code=3001, corrected=None)
def test_an_impossible_flow_or_setting_is_rejected(stay, item, model, column, value):
    stay.chart(item, value, at=1)
    return stay.value(model, column)


@case(mimic_code=-50, corrected=None)
def test_an_impossible_pao2_makes_no_ratio(stay):
    stay.gas(at=1, po2=-25, fio2=50)
    return stay.value("bg", "pao2fio2ratio")
