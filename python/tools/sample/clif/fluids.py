"""Urine, bladder irrigation and dialysis."""

from tools.sample import course
from tools.sample.clif.record import Hospitalization
from tools.sample.cohort import Stay

IRRIGANT_ML = 1000


def write(record: Hospitalization, stay: Stay) -> None:
    for hour, volume in course.urine_volumes(stay) if stay.drains else ():
        time = stay.at(hour)
        if "irrigation" in stay.notes and 3 < hour < 20:
            record.add(
                "clif_input", recorded_dttm=time, input_category="flush_irrigation_urine", input_volume=IRRIGANT_ML
            )
            volume += IRRIGANT_ML
        record.add("clif_output", recorded_dttm=time, output_group="urine", output_volume=volume)
    if "chest tube" in stay.notes:
        record.add("clif_output", recorded_dttm=stay.at(6), output_group="drain", output_volume=120)
    for session in stay.dialysis:
        for step in range(0, int(session.end - session.start) + 1, 2):
            time = stay.at(session.start + step)
            if session.kind == "intermittent":
                record.add("clif_intermittent_dialysis", recorded_dttm=time)
            else:
                mode = None if step % 4 else session.kind.lower()
                record.add("clif_crrt_therapy", recorded_dttm=time, crrt_mode_category=mode)
