"""Episodes of respiratory support from CLIF's devices and modes, and what the study tables know of them."""

from support.cases import clif_example
from support.clif_patients import ClifStay

INVASIVE, MASK, OXYGEN = "InvasiveVent", "NonInvasiveVent", "SupplementalOxygen"


def chart(stay, rows):
    """Each row is an hour, a device and perhaps a mode."""
    for at, device, *mode in rows:
        stay.support(device, at, mode_category=next(iter(mode), None))


def episodes(stay):
    return stay.values("clif_ventilation", "starttime, endtime, ventilation_status")


@clif_example([(1, 5, INVASIVE)], device="IMV")
@clif_example([(1, 5, INVASIVE)], device=" imv ")
@clif_example([(1, 5, MASK)], device="NIPPV")
@clif_example([(1, 5, MASK)], device="CPAP")
@clif_example([(1, 5, "HFNC")], device="High Flow NC")
@clif_example([(1, 5, "HFNC")], device="hfnc")
@clif_example([(1, 5, "Tracheostomy")], device="Trach Collar")
@clif_example([(1, 5, OXYGEN)], device="Face Mask")
@clif_example([(1, 5, OXYGEN)], device="nasal_cannula")
@clif_example([(1, 5, "None")], device="Room Air")
@clif_example([], device="Other")
@clif_example([], device="Helmet")
def test_the_device_gives_the_class_whatever_the_mode(clif_stay, device):
    chart(clif_stay, [(1, device, "Pressure Support/CPAP"), (5, device, "Pressure Support/CPAP")])
    return episodes(clif_stay)


@clif_example([(1, 5, INVASIVE)])
def test_a_ventilator_on_a_tracheostomy_is_invasive(clif_stay):
    for at in (1, 5):
        clif_stay.support("IMV", at, tracheostomy="1")
    return episodes(clif_stay)


@clif_example([(1, 5, INVASIVE)], mode="Assist Control-Volume Control")
@clif_example([(1, 5, INVASIVE)], mode="acvc")
@clif_example([(1, 5, INVASIVE)], mode="Pressure Control")
@clif_example([(1, 5, INVASIVE)], mode="Pressure-Regulated Volume Control")
@clif_example([(1, 5, INVASIVE)], mode="SIMV")
@clif_example([(1, 5, INVASIVE)], mode="Pressure Support/CPAP")
@clif_example([(1, 5, INVASIVE)], mode="Volume Support")
@clif_example([(1, 5, INVASIVE)], mode="aprv")
@clif_example([], mode="Other")
@clif_example([], mode=None)
def test_a_ventilator_mode_without_a_device_is_invasive(clif_stay, mode):
    chart(clif_stay, [(1, None, mode), (5, None, mode)])
    return episodes(clif_stay)


@clif_example([(0, 4, INVASIVE), (6, 8, INVASIVE)], between=("Other",))
@clif_example([(0, 4, INVASIVE), (6, 8, INVASIVE)], between=("t_piece",))
@clif_example([(0, 4, INVASIVE), (6, 8, INVASIVE)], between=("blow_by",))
@clif_example([(0, 4, INVASIVE), (6, 8, INVASIVE)], between=(None, "Blow by"))
@clif_example([(0, 8, INVASIVE)], between=(None,))
@clif_example([(0, 8, INVASIVE)], between=(None, "Other"))
def test_a_device_without_a_class_ends_invasive_ventilation_and_an_empty_row_does_not(clif_stay, between):
    chart(clif_stay, [(0, "IMV"), (4, *between), (6, "IMV"), (8, "IMV")])
    return episodes(clif_stay)


@clif_example([(0, 8, "HFNC")])
def test_a_device_without_a_class_ends_no_other_support(clif_stay):
    chart(clif_stay, [(0, "High Flow NC"), (4, "Other"), (8, "High Flow NC")])
    return episodes(clif_stay)


@clif_example([(0, 20, INVASIVE)], resumed=16 - 1 / 60)
@clif_example([(0, 2, INVASIVE), (16, 20, INVASIVE)], resumed=16)
def test_a_silence_of_14_hours_ends_an_episode(clif_stay, resumed):
    chart(clif_stay, [(at, "IMV") for at in (0, 2, resumed, 20)])
    return episodes(clif_stay)


@clif_example([(0, 6, MASK)], after="NIPPV")
@clif_example([(0, 2, MASK), (2, 6, INVASIVE)], after="IMV")
def test_a_mode_alone_does_not_interrupt_a_mask(clif_stay, after):
    chart(clif_stay, [(0, "NIPPV"), (2, None, "ps_or_cpap"), (4, None, "ps_or_cpap"), (6, after)])
    return episodes(clif_stay)


@clif_example([(0, 4, INVASIVE)], rows=[("IMV",), ("IMV",)])
@clif_example([(0, 4, INVASIVE)], rows=[("Nasal Cannula",), ("IMV",)])
@clif_example([(0, 4, MASK)], rows=[(None, "ps_or_cpap"), ("NIPPV",)])
@clif_example([(0, 4, OXYGEN)], rows=[("Room Air",), ("Face Mask",)])
def test_of_rows_at_one_time_the_most_invasive_device_counts(clif_stay, rows):
    chart(clif_stay, [(at, *row) for at in (0, 4) for row in rows])
    return episodes(clif_stay)


@clif_example([(-24, -20, INVASIVE), (44, 48, OXYGEN)])
def test_a_stay_has_the_day_before_it_but_not_the_ward_after_it(clif_stay):
    chart(clif_stay, [(at, "IMV") for at in (-25, -24, -20)] + [(at, "Face Mask") for at in (44, 48, 49)])
    return episodes(clif_stay)


@clif_example([(0, 10), (12, 20)])
def test_no_time_is_in_the_episodes_of_two_stays(cohort):
    stay = ClifStay(cohort, length=10)
    stay.location("icu", 14, 30)
    chart(stay, [(at, "IMV") for at in (0, 10, 12, 20)])
    return stay.values("clif_invasive_ventilation", "starttime, endtime")


@clif_example([(0, 0), (2, 0), (6, 1)], rows=[(0, "NIPPV"), (2, None, "simv"), (6, "IMV")])
@clif_example([(0, 0), (14, 1)], rows=[(0, "NIPPV"), (14, None, "simv")])
@clif_example([(0, 0), (1, 0), (2, 1)], rows=[(0, "NIPPV"), (1, "Face Mask"), (2, None, "simv")])
@clif_example([(2, 1), (6, 0)], rows=[(2, None, "simv"), (6, "NIPPV")])
@clif_example([(0, 1), (4, 0)], rows=[(0, "IMV"), (2, None), (4, "t_piece")])
def test_the_study_tables_judge_a_row_only_by_earlier_ones(clif_stay, rows):
    chart(clif_stay, rows)
    return clif_stay.values("clif_study_ventilation", "recorded_at, invasive_ventilation")
