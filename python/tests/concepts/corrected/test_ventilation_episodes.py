"""What starts, continues and ends an episode of ventilation."""

from support.cases import case
from support.patients import OXYGEN_DEVICE, VENTILATOR_MODE

HAMILTON_MODE, INTUBATION, EXTUBATION = 229314, 224385, 227194
TUBE, TRACHEOSTOMY, MASK = "Endotracheal tube", "Tracheostomy tube", "Bipap mask "
REMOVAL = "pulmonary|radiologic procedures / bronchoscopy|endotracheal tube removal"
REINTUBATION = "pulmonary|radiologic procedures / bronchoscopy|reintubation"
INSERTION = "pulmonary|radiologic procedures / bronchoscopy|endotracheal tube|insertion"
NEW_TRACHEOSTOMY = "pulmonary|surgery / incision and drainage of thorax|tracheostomy"
VENTILATION = "pulmonary|ventilation and oxygenation|mechanical ventilation"
WEANING = "pulmonary|ventilation and oxygenation|ventilator weaning"
OTHER_TREATMENT = "pulmonary|medications|bronchodilator"
VENTILATED = "Ventilated - with daily extubation evaluation"
SPONTANEOUS, NOT_INTUBATED = "Spontaneous - adequate", "Not intubated/normal airway"
MASK_PLAN = "Non-invasive ventilation"


def invasive(stay):
    return stay.values("invasive_ventilation", "starttime, endtime")


def set_mode(stay, item, mode, device):
    for at in (1, 5):
        stay.support(at, device=device, flow=10)
        stay.chart(item, mode, at)


@case(model="ventilation", select="ventilation_status", mimic_code="Tracheostomy", corrected="InvasiveVent")
@case(model="sofa", select="max(respiration_24hours)", mimic_code=2, corrected=4)
@case(model="first_day_sofa", select="respiration", mimic_code=2, corrected=4)
def test_pressure_support_through_a_tracheostomy_is_invasive(stay, model, select):
    set_mode(stay, HAMILTON_MODE, "SPONT", TRACHEOSTOMY)
    stay.gas(at=3, po2=90, fio2=100)
    return stay.value(model, select)


@case(item=VENTILATOR_MODE, mode="CPAP", mimic_code="Tracheostomy", corrected="InvasiveVent")
@case(item=VENTILATOR_MODE, mode="SPONT", mimic_code="Tracheostomy", corrected="InvasiveVent")
@case(item=HAMILTON_MODE, mode="DuoPaP", mimic_code="Tracheostomy", corrected="InvasiveVent")
@case(item=VENTILATOR_MODE, mode="Standby", both="Tracheostomy")
def test_every_mode_that_ventilates_counts(stay, item, mode):
    set_mode(stay, item, mode, TRACHEOSTOMY)
    return stay.value("ventilation", "ventilation_status")


@case(item=HAMILTON_MODE, mode="SPONT", device=MASK, both="NonInvasiveVent")
@case(item=HAMILTON_MODE, mode="DuoPaP", device=MASK, both="NonInvasiveVent")
@case(item=VENTILATOR_MODE, mode="CPAP", device="CPAP mask ", both="NonInvasiveVent")
def test_a_mask_outranks_any_mode(stay, item, mode, device):
    set_mode(stay, item, mode, device)
    return stay.value("ventilation", "ventilation_status")


@case(mimic_code="SupplementalOxygen", corrected="HFNC")
def test_a_device_counts_in_any_place(stay):
    stay.support(1, 5, device="Non-rebreather", flow=15)
    for at in (1, 5):
        stay.chart(OXYGEN_DEVICE, "High flow nasal cannula", at)
    return stay.value("ventilation", "ventilation_status")


@case(device=TRACHEOSTOMY, mode=None, resumes=15.9, mimic_code=[(1, 3)], corrected=[(1, 15.9)])
@case(device=TRACHEOSTOMY, mode=None, resumes=16, both=[(1, 3)])
@case(device=TRACHEOSTOMY, mode="Standby", resumes=6, both=[(1, 3)])
@case(device="Trach mask ", mode=None, resumes=6, both=[(1, 3)])
def test_a_tracheostomy_tube_alone_does_not_interrupt_ventilation(stay, device, mode, resumes):
    stay.support(1, 2, resumes, mode="CMV")
    stay.support(3, device=device, mode=mode, flow=10)
    return invasive(stay)


@case(then=MASK, at=15.9, mimic_code=[(3, 15.9)], corrected=[])
@case(then=MASK, at=16, both=[(3, 16)])
@case(then=TUBE, at=6, both=[(3, 6)])
def test_a_mode_alone_does_not_interrupt_a_mask(stay, then, at):
    stay.support(1, 2, device=MASK, flow=10)
    stay.support(3, 4, mode="CPAP/PSV")
    stay.support(at, device=then, flow=10)
    return invasive(stay)


@case(device=TUBE, mode=None, mimic_code=[], corrected=[(1, 6)])
@case(device=None, mode="CPAP/PSV", both=[])
def test_one_observation_of_a_device_is_an_episode(stay, device, mode):
    stay.support(1, device=device, mode=mode, flow=10)
    stay.support(6, device="Face tent", flow=10)
    return invasive(stay)


@case(item=EXTUBATION, at=10, mimic_code=[(0, 18)], corrected=[(0, 10)])
@case(item=225468, at=10, mimic_code=[(0, 18)], corrected=[(0, 10)])
@case(item=225477, at=10, mimic_code=[(0, 18)], corrected=[(0, 10)])
@case(item=EXTUBATION, at=8, mimic_code=[(0, 18)], corrected=[(0, 8)])
def test_an_extubation_ends_ventilation(stay, item, at):
    stay.ventilated(0, 4, 8)
    stay.procedure(item, at, at + 0.02)
    stay.support(18, device="Nasal cannula", flow=2)
    return invasive(stay)


@case(mimic_code=[(0, 20)], corrected=[(0, 10), (15, 20)])
def test_a_reintubation_starts_a_new_episode(stay):
    stay.ventilated(0, 4, 8, 16, 20)
    stay.procedure(EXTUBATION, 10, 10.02)
    stay.procedure(INTUBATION, 15, 15.02)
    return invasive(stay)


@case(at=8, both=[(0, 8), (8, 12)])
@case(at=9, both=[(0, 8), (8, 12)])
def test_an_extubation_leaves_the_support_that_follows_it(stay, at):
    stay.ventilated(0, 4)
    stay.support(8, 12, device=MASK, flow=10)
    stay.procedure(EXTUBATION, at, at + 0.02)
    return stay.values("ventilation", "starttime, endtime")


def plan(stay, value, at):
    stay.add("careplangeneral", cplgroup="Ventilation", cplitemvalue=value, cplitemoffset=stay.time(at))


def record(stay, what, at):
    if what in ("Off", "Start", "Continued"):
        stay.respiratory({"RT Vent On/Off": what}, at)
    elif what == VENTILATED:
        plan(stay, what, at)
    elif what == "No Artificial Airway":
        stay.airway(what, at)
    elif "|" in what:
        stay.treatment(what, at)
    else:
        stay.chart("O2 Admin Device", what, at)


def episodes(stay, status="InvasiveVent"):
    return stay.values("eicu_ventilation", "startoffset, endoffset", f"ventilation_status = '{status}'")


@case(end=REMOVAL, both=[(0, 600)])
@case(end="Off", both=[(0, 600)])
@case(end="No Artificial Airway", both=[(0, 600)])
@case(end="Continued", both=[(0, 4320)])
def test_a_recorded_extubation_ends_a_care_plan(cohort, end):
    stay = cohort.eicu_stay(length=72)
    plan(stay, VENTILATED, at=0)
    record(stay, end, at=10)
    return episodes(stay)


@case(end=REMOVAL, again=VENTILATED, both=[(0, 600), (1800, 2400)])
@case(end=REMOVAL, again=REINTUBATION, both=[(0, 600), (1800, 2400)])
@case(end=REMOVAL, again=INSERTION, both=[(0, 600), (1800, 2400)])
@case(end=REMOVAL, again="ventilator", both=[(0, 600), (1800, 2400)])
@case(end="Off", again="Start", both=[(0, 600), (1800, 2400)])
def test_a_reintubation_counts_on_eicu(eicu_stay, end, again):
    for what, at in ((VENTILATED, 0), (end, 10), (again, 30), (end, 40)):
        record(eicu_stay, what, at)
    return episodes(eicu_stay)


@case(first=[VENTILATION], second=[], both=[(0, 600)])
@case(first=[VENTILATION], second=[REMOVAL, VENTILATION], both=[(0, 600)])
@case(first=[], second=[REMOVAL, VENTILATION], both=[(0, 600), (2400, 2880)])
@case(first=[], second=[REMOVAL, REINTUBATION], both=[(0, 600), (2400, 2880)])
@case(first=[REINTUBATION], second=[], both=[(0, 2880)])
@case(first=[NEW_TRACHEOSTOMY], second=[], both=[(0, 2880)])
def test_a_note_that_lists_the_removal_is_read_with_its_other_treatments(eicu_stay, first, second):
    plan(eicu_stay, VENTILATED, at=0)
    for treatments, at in (([REMOVAL, *first], 10), (second, 40)):
        for treatment in treatments:
            eicu_stay.treatment(treatment, at)
    return episodes(eicu_stay)


@case(end=SPONTANEOUS, first=[VENTILATION], second=[VENTILATION], both=[(0, 600)])
@case(end=NOT_INTUBATED, first=[VENTILATION], second=[WEANING], both=[(0, 600)])
@case(end=MASK_PLAN, first=[VENTILATION], second=[VENTILATION], both=[(0, 600)])
@case(end=SPONTANEOUS, first=[INSERTION], second=[INSERTION], both=[(0, 600)])
@case(end=SPONTANEOUS, first=[OTHER_TREATMENT], second=[VENTILATION], both=[(0, 600), (2160, 2880)])
@case(end=SPONTANEOUS, first=[VENTILATION], second=[VENTILATION, REINTUBATION], both=[(0, 600), (2160, 2880)])
@case(end=SPONTANEOUS, first=[VENTILATION], second=[VENTILATION, INSERTION], both=[(0, 600), (2160, 2880)])
def test_a_copied_treatment_does_not_restart_what_a_care_plan_ended(eicu_stay, end, first, second):
    plan(eicu_stay, VENTILATED, at=0)
    plan(eicu_stay, end, at=10)
    for treatments, at in ((first, 1), (second, 36), (second, 44)):
        for treatment in treatments:
            eicu_stay.treatment(treatment, at)
    return episodes(eicu_stay)


@case(ended=0, both=[(2160, 2880)])
@case(ended=36, both=[(2160, 2880)])
@case(ended=40, both=[(2160, 2400)])
@case(ended=44, both=[(2160, 2640)])
def test_only_a_later_care_plan_makes_a_treatment_stale(eicu_stay, ended):
    plan(eicu_stay, SPONTANEOUS, at=ended)
    for at in (36, 44):
        eicu_stay.treatment(VENTILATION, at)
    return episodes(eicu_stay)


@case(both=[(2160, 2880)])
def test_a_tube_after_a_listed_mask_is_no_copy(eicu_stay):
    eicu_stay.treatment(f"{VENTILATION}|non-invasive ventilation", 1)
    plan(eicu_stay, MASK_PLAN, at=2)
    eicu_stay.treatment(VENTILATION, 36)
    return episodes(eicu_stay)


@case(both=[(60, 600)])
def test_a_tube_that_is_saved_with_no_airway_is_past(eicu_stay):
    eicu_stay.airway("Oral ETT", at=1)
    for at in (10, 40):
        eicu_stay.airway("Oral ETT", at)
        eicu_stay.airway("No Artificial Airway", at)
    return episodes(eicu_stay)


@case(end=REMOVAL, both=[(0, 2880)])
@case(end="Off", both=[(0, 600)])
def test_only_turning_the_ventilator_off_ends_a_mask(eicu_stay, end):
    plan(eicu_stay, MASK_PLAN, at=0)
    record(eicu_stay, end, at=10)
    return episodes(eicu_stay, "NonInvasiveVent")


@case(both=[(600, 720)])
def test_oxygen_starts_at_the_extubation(eicu_stay):
    for what, at in ((VENTILATED, 0), (REMOVAL, 10), (VENTILATION, 10), ("nasal cannula", 10), ("nasal cannula", 12)):
        record(eicu_stay, what, at)
    return episodes(eicu_stay, "SupplementalOxygen")


@case(both=[(0, 600)])
def test_an_extubation_ends_ventilation_that_only_settings_showed(eicu_stay):
    eicu_stay.respiratory({"Tidal Volume (set)": 500}, at=0)
    record(eicu_stay, REMOVAL, at=10)
    record(eicu_stay, "nasal cannula", at=12)
    return episodes(eicu_stay)
