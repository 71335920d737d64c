"""How each period with a tube ended. As in MIMIC-IV, some extubations are not recorded."""

from tools.sample.mimic_iv.tables import IcuRecord

MINUTE = 1 / 60


def write(record: IcuRecord) -> None:
    stay = record.stay
    for support in stay.support:
        if support.kind != "invasive" or support.end == stay.hours or "charting gap" in stay.notes:
            continue
        if stay.is_ventilated(support.end):
            label = "Percutaneous Tracheostomy"
        elif "pulls out the tube" in stay.notes:
            label = "Unplanned Extubation (patient-initiated)"
        else:
            label = "Extubation"
        record.procedure(support.end, support.end + MINUTE, label)
