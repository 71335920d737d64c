"""Nurses' scores of sedation and screens for delirium."""

from tools.sample import course
from tools.sample.mimic_iv.tables import IcuRecord

RASS = {
    -5: "-5 Unarousable",
    -4: "-4 Deep sedation",
    -3: "-3 Moderate sedation",
    -2: "-2 Light sedation",
    -1: "-1 Drowsy",
    0: "0 Alert and calm",
    2: "+2 Agitated",
}


def write(record: IcuRecord) -> None:
    stay = record.stay
    for hour in course.rounds(stay, 12):
        rass = course.agitation(stay, hour)
        record.chart(hour, "Richmond-RAS Scale", RASS[rass], rass)
        if stay.unit != "cardiac surgery":  # That unit does not screen.
            screen = "Positive" if course.is_delirious(stay, hour) else "Negative"
            record.chart(hour, "Delirium assessment", "UTA" if rass <= -4 else screen)
