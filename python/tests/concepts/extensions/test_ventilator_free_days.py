"""Ventilator-free days. `spells` and `dies` are in days from ICU entry, and other times in hours."""

from support.cases import example
from support.patients import NO_ROW

MODEL = "ventilator_free_days"
INVASIVE, INTUBATION, EXTUBATION = 225792, 224385, 227194
SUM = {"vfd_counting": "sum"}


@example(24.5, spells=[(0, 3.5)])
@example(0, spells=[(0, 3.5)], dies=20)
@example(0, spells=[(0, 3.5)], dies=28)
@example(24.5, spells=[(0, 3.5)], dies=29)
@example(22, spells=[(0, 3), (4, 6)])
@example(22, SUM, spells=[(0, 3), (4, 6)])
@example(24, SUM, spells=[(0, 3), (5, 6)])
@example(23, SUM | {"vfd_gap_hours": 24}, spells=[(0, 3), (4, 6)])
@example(0, spells=[(0, 27), (28.5, 31)])
@example(25, spells=[(0, 3), (28, 31)])
@example(NO_ROW, spells=[(1, 1)])
def test_days_alive_and_off_the_ventilator(cohort, spells, dies=None):
    stay = cohort.stay(length=32 * 24, monitored=False)
    for start, end in spells:
        stay.procedure(INVASIVE, start * 24, end * 24)
    if dies:
        stay.amend("patients", dod=stay.time(dies * 24).date())
    return stay.value(MODEL, "vfd_28")


@example(16, asked=0)
@example(23, SUM, asked=0)
@example(26, asked=1)
def test_later_stays_count(cohort, asked):
    first = cohort.stay(length=96)
    second = cohort.stay(length=96, after=first, later=240)
    first.procedure(INVASIVE, 0, 72)
    second.procedure(INVASIVE, 0, 48)
    return (first, second)[asked].value(MODEL, "vfd_28")


@example((1, 0), outtime=216, dischtime=216)
@example((1, 19), {"vfd_discharged_ventilated": "liberated"}, outtime=216, dischtime=216)
@example((1, 0), outtime=217, dischtime=223)
@example((0, 19), outtime=217.02, dischtime=218)
@example((0, 19), outtime=216, dischtime=222.02)
@example((0, 19), outtime=None, dischtime=216)
def test_leaving_hospital_ventilated(stay, outtime, dischtime):
    stay.amend("icustays", outtime=stay.time(outtime))
    stay.amend("admissions", dischtime=stay.time(dischtime))
    stay.procedure(INVASIVE, 0, 216)
    return stay.value(MODEL, "discharged_ventilated, vfd_28")


@example((0, 18))
@example((0, 12), {"vfd_source": "procedure"})
@example((6, 18), {"vfd_source": "charted"})
def test_sources_of_evidence(stay):
    stay.procedure(INVASIVE, 0, 12)
    stay.ventilated(6, 12, 18)
    return stay.value(MODEL, "vent_start, liberation_time")


@example((12, 27.5), end=47, reintubated=False)
@example((46.5, 26.0625), end=46.5, reintubated=False)
@example((47, 0), end=47, reintubated=True)
def test_a_procedure_that_was_left_open_ends_at_the_extubation(stay, end, reintubated):
    stay.procedure(INVASIVE, 0, end)
    stay.procedure(EXTUBATION, 12, 12.02)
    if reintubated:
        stay.procedure(INTUBATION, 20, 20.02)
    return stay.value(MODEL, "liberation_time, vfd_28")
