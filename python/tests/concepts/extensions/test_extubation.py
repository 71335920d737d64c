"""Survivors leave the ICU at hour 200."""

from support.cases import example

VENTILATION, REMOVAL, UNPLANNED, TRACHEOSTOMY, CODE_STATUS = 225792, 227194, 225477, 226237, 223758
MINUTE = 1 / 60
FLAGS = "reintubated_48h, reintubated_72h, reintubated_7d"


def ventilated(cohort, intervals, removals=(), length=200):
    stay = cohort.stay(length=length)
    for start, end in intervals:
        stay.procedure(VENTILATION, start, end)
    for at in removals:
        stay.procedure(REMOVAL, at, at + MINUTE)
    return stay


@example([(0, 30, 30)], intervals=[(0, 10), (15, 30)], removals=[])
@example([(0, 10, 10), (15, 30, 15)], intervals=[(0, 10), (15, 30)], removals=[10])
@example([(0, 10, 10), (15, 30, 15)], intervals=[(0, 10), (15, 30)], removals=[9])
@example([(0, 10, 10), (15, 30, 15)], intervals=[(0, 10), (15, 30)], removals=[11])
@example([(0, 30, 30)], intervals=[(0, 10), (15, 30)], removals=[9 - MINUTE, 11 + MINUTE])
@example([(0, 10, 10), (16, 30, 14)], intervals=[(0, 10), (16, 30)], removals=[])
@example([(0, 30, 30)], {"extubation_gap_hours": 7}, intervals=[(0, 10), (16, 30)], removals=[])
@example([(0, 40, 40)], intervals=[(0, 30), (5, 10), (29, 40), (50, 50)], removals=[10, 30])
def test_short_pauses_are_bridged_unless_the_tube_came_out(cohort, intervals, removals):
    stay = ventilated(cohort, intervals, removals)
    return stay.values("extubation", "vent_start_time, extubation_time, ventilation_hours")


@example((48, 1, 1, 1), again=58)
@example((48.0167, 0, 1, 1), again=58 + MINUTE)
@example((72.0167, 0, 0, 1), again=82 + MINUTE)
@example((168, 0, 0, 1), again=178)
@example((169, 0, 0, 0), again=179)
def test_reintubation_is_flagged_up_to_each_limit(cohort, again):
    stay = ventilated(cohort, [(0, 10), (again, again + 12)])
    return stay.value("extubation", f"reintubation_hours, {FLAGS}", "ventilation_hours = 10")


@example(("death_or_comfort", None, None, None), dies=34)
@example(("planned", 0, 0, 0), dies=35)
@example(("death_or_comfort", None, None, None), {"extubation_death_hours": 25}, dies=35)
def test_death_soon_after_the_last_period_is_no_extubation(cohort, dies):
    stay = ventilated(cohort, [(0, 10)], [10], length=dies)
    stay.die(dies)
    return stay.value("extubation", f"kind, {FLAGS}")


@example([(10, "planned", 1), (25, "death_or_comfort", None)])
def test_a_failed_extubation_before_a_death_stays_one(cohort):
    stay = ventilated(cohort, [(0, 10), (20, 25)], length=25)
    stay.die(25)
    return stay.values("extubation", "extubation_time, kind, reintubated_48h")


@example(("discharged_ventilated", 199), end=199, removals=[])
@example(("planned", 50), end=199, removals=[20, 50])
@example(("planned", 198.9833), end=199 - MINUTE, removals=[50])
@example(("planned", 199), end=199, removals=[199])
def test_an_interval_that_was_left_open_ends_at_its_removal(cohort, end, removals):
    return ventilated(cohort, [(0, end)], removals).value("extubation", "kind, extubation_time")


@example("death_or_comfort", comfort=5)
@example("death_or_comfort", comfort=11)
@example("unplanned", comfort=11 + MINUTE)
@example("unplanned", comfort=5 - MINUTE)
def test_comfort_care_outranks_an_unplanned_removal(cohort, comfort):
    stay = ventilated(cohort, [(5, 10)])
    stay.procedure(UNPLANNED, 11, 11.1)
    stay.chart(CODE_STATUS, "Comfort measures only", comfort)
    return stay.value("extubation", "kind")


@example("tracheostomy", devices={5: "Endotracheal tube", 10: "Trach mask "}, operation=None)
@example("planned", devices={5: "Endotracheal tube", 10 + MINUTE: "Tracheostomy tube"}, operation=None)
@example("planned", devices={5: "Tracheostomy tube", 6: "Endotracheal tube"}, operation=None)
@example("tracheostomy", devices={5: "Endotracheal tube", 6: "Nasal cannula"}, operation=5)
def test_the_latest_airway_counts_and_a_tracheostomy_wins_ties(cohort, devices, operation):
    stay = ventilated(cohort, [(0, 10)])
    for at, device in devices.items():
        stay.support(at, device=device)
    if operation:
        stay.procedure(TRACHEOSTOMY, operation, operation + 1)
    return stay.value("extubation", "kind")


@example([(10, 30)], is_same_admission=True)
@example([(10, None)], is_same_admission=False)
def test_reintubation_is_sought_in_the_admission_s_later_stays(cohort, is_same_admission):
    first = ventilated(cohort, [(0, 10)], length=20)
    second = cohort.stay(after=first, later=40)
    second.procedure(VENTILATION, 0, 5)
    if is_same_admission:
        second.amend("icustays", hadm_id=first.ids["hadm_id"])
    return first.values("extubation", "extubation_time, reintubation_hours")


def plan(stay, values):
    for at, value in values.items():
        group = "Care Limitation" if "Comfort" in value else "Airway"
        stay.add("careplangeneral", cplgroup=group, cplitemvalue=value, cplitemoffset=stay.time(at))


TUBE, NO_TUBE = "Intubated/oral ETT", "Not intubated/normal airway"


@example((600, "unspecified", 0), values={0: TUBE, 10: NO_TUBE})
@example((2880, "discharged_ventilated", None), values={0: TUBE})
@example((600, "tracheostomy", None), values={0: TUBE, 5: "Intubated/trach-acute", 10: NO_TUBE})
@example((600, "death_or_comfort", None), values={0: TUBE, 9: "Comfort measures only", 10: NO_TUBE})
def test_eicu_reads_the_care_plan(eicu_stay, values):
    plan(eicu_stay, values)
    return eicu_stay.value("eicu_extubation", "extubation_offset, kind, reintubated_48h")


@example([], starts=22, of_first=True)
@example([(-1320, 300, "unspecified")], starts=22, of_first=False)
@example([(0, 1200, "discharged_ventilated")], starts=26, of_first=True)
@example([(0, 300, "unspecified")], starts=26, of_first=False)
@example([(0, 300, "unspecified")], starts=None, of_first=False)
def test_eicu_compares_stays_on_the_admission_s_clock(cohort, starts, of_first):
    first, second = cohort.eicu_stay(length=20), cohort.eicu_stay(length=20)
    admitted = starts and second.time(-2 - starts)
    second.amend("patient", patienthealthsystemstayid=first.ids["patientunitstayid"], hospitaladmitoffset=admitted)
    plan(first, {0: TUBE})
    plan(second, {0: TUBE, 5: NO_TUBE})
    return (first if of_first else second).values("eicu_extubation", "vent_start_offset, extubation_offset, kind")
