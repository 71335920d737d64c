"""The blood tests of a stay, a panel for each specimen. Nothing here belongs to one database."""

from collections.abc import Iterator
from random import Random

from tools.sample import course
from tools.sample.cohort import Stay
from tools.sample.course import level

Panel = dict[str, float | str]


def stay_panels(stay: Stay, rng: Random) -> Iterator[tuple[float, Panel]]:
    for hour in course.blood_draws(stay):
        workup = hour == stay.peak
        chemistry = chemistry_panel(stay, hour, rng)
        if stay.worst.keys() & {"bilirubin", "albumin"} or "albumin" in stay.usual or (workup and rng.random() < 0.5):
            chemistry |= _liver(stay, hour, rng)
        if "troponin" in stay.worst or (workup and rng.random() < 0.2):
            chemistry |= _heart(stay, hour, rng)
        if workup and stay.infections:
            chemistry["crp"] = rng.uniform(40, 280)
        yield hour, chemistry
        differential = _differential(stay, hour, rng) if workup and "wbc" in stay.worst else {}
        yield hour, blood_count(stay, hour, rng) | differential
        if "inr" in stay.worst or (workup and rng.random() < 0.7):
            yield hour, _clotting(stay, hour, rng)
    if "cell counts" in stay.notes:
        cells = level(stay, "wbc", 9)
        yield 9, {"wbc by flow": cells, "lymphocytes by flow": 14, "lymphocytes per uL": cells * 140}
        yield 10, {"wbc by other method": cells, "eosinophils per uL": cells * 20, "monocytes per uL": cells * 60}
        yield 11, {"granulocytes per uL": cells * 700}
        yield 12, {"platelet aggregation": rng.uniform(40, 80)}
    for hour in course.gas_draws(stay):
        yield hour, _gas(stay, hour, rng)


def _measured(stay: Stay, hour: float, *measures: str) -> Panel:
    return {measure: level(stay, measure, hour) for measure in measures}


def chemistry_panel(stay: Stay, hour: float, rng: Random) -> Panel:
    bicarbonate = course.bicarbonate(stay, hour)
    gap = 9 + level(stay, "lactate", hour) + max(0, 20 - bicarbonate) / 2 + rng.uniform(0, 3)
    phosphate = 2.4 + level(stay, "creatinine", hour)
    return _measured(stay, hour, "sodium", "potassium", "bun", "creatinine", "glucose") | {
        "bicarbonate": bicarbonate,
        "anion gap": gap,
        "chloride": level(stay, "sodium", hour) - bicarbonate - gap,
        "calcium": rng.uniform(7.8, 9.4),
        **({"magnesium": rng.uniform(1.6, 2.4), "phosphate": phosphate} if hour == stay.peak else {}),
    }


def _liver(stay: Stay, hour: float, rng: Random) -> Panel:
    bilirubin, albumin = level(stay, "bilirubin", hour), level(stay, "albumin", hour)
    panel: Panel = {"bilirubin": bilirubin, "albumin": albumin}
    panel |= {
        name: usual * (1 + bilirubin / 2) * rng.uniform(0.8, 1.2)
        for name, usual in (("alt", 20), ("ast", 26), ("alp", 55))
    }
    if hour == stay.peak:
        globulin = rng.uniform(2, 3.6)
        panel |= {
            "direct bilirubin": 0.6 * bilirubin,
            "indirect bilirubin": 0.4 * bilirubin,
            "globulin": globulin,
            "total protein": albumin + globulin,
            "ggt": 30 * (1 + bilirubin),
            "ldh": rng.uniform(150, 600),
            "amylase": rng.uniform(30, 90) * (20 if "pancreatitis" in stay.notes else 1),
        }
    return panel


def _heart(stay: Stay, hour: float, rng: Random) -> Panel:
    troponin = level(stay, "troponin", hour)
    return {
        "troponin": troponin if troponin >= 0.01 else "<0.01",
        "ck-mb": 2 + 25 * troponin,
        "ck": rng.uniform(50, 150) + 300 * troponin,
        **({"nt-probnp": rng.uniform(200, 900) + 2000 * troponin} if hour == stay.peak else {}),
    }


def blood_count(stay: Stay, hour: float, rng: Random) -> Panel:
    panel = _measured(stay, hour, "hct", "wbc", "platelets")
    hct, volume, concentration = level(stay, "hct", hour), rng.uniform(86, 94), rng.uniform(32, 35)
    panel["hemoglobin"] = hct * concentration / 100
    if hour == stay.peak:
        width = rng.uniform(12, 17)
        panel |= {"mcv": volume, "mchc": concentration, "mch": volume * concentration / 100, "rbc": 10 * hct / volume}
        panel |= {"rdw": width, "rdw-sd": width * 3.2}
    return panel


def _differential(stay: Stay, hour: float, rng: Random) -> Panel:
    bands = level(stay, "bands", hour)
    shares = {"basophil": rng.uniform(0, 1), "eosinophil": rng.uniform(0, 3), "monocyte": rng.uniform(3, 8)}
    shares["lymphocyte"] = rng.uniform(4, 18)
    shares["neutrophil"] = 97 - bands - sum(shares.values())
    panel: Panel = {f"{cell}s": share for cell, share in shares.items()}
    if bands:  # Counted under the microscope, which gives no absolute counts.
        rare = ("atypical lymphocytes", "metamyelocytes", "nucleated red cells")
        return panel | {"bands": bands} | {name: rng.randint(0, 2) for name in rare}
    counts: Panel = {f"{cell} count": share * level(stay, "wbc", hour) / 100 for cell, share in shares.items()}
    return panel | counts | {"immature granulocytes": rng.uniform(0.3, 3)}


def _clotting(stay: Stay, hour: float, rng: Random) -> Panel:
    inr = level(stay, "inr", hour)
    panel: Panel = {"inr": inr, "pt": 11 * inr, "ptt": 16 + inr * rng.uniform(10, 16)}
    if inr > 1.5:
        panel |= {"fibrinogen": 420 / inr, "d-dimer": inr * rng.uniform(600, 1500), "thrombin": 12 + 4 * inr}
    return panel


def _gas(stay: Stay, hour: float, rng: Random) -> Panel:
    po2, percent = course.pao2(stay, hour), course.fio2(stay, hour)
    bicarbonate = course.bicarbonate(stay, hour)
    specimen = "ART." if hour == stay.peak else rng.choice(["ART."] * 10 + ["VEN.", "MIX.", ""])
    if specimen in ("VEN.", "MIX."):
        po2 = rng.uniform(32, 46)
    panel = _measured(stay, hour, "ph", "pco2", "lactate")
    panel |= {"po2": po2, "base excess": bicarbonate - 24.5, "total co2": bicarbonate + 1}
    if specimen:
        panel["specimen type"] = specimen
    if stay.is_ventilated(hour) and percent >= 50 and specimen == "ART.":
        gradient = max(5, 7.13 * percent - level(stay, "pco2", hour) / 0.8 - po2)
        panel |= {"gradient": gradient, "required oxygen": min(100, 20 + gradient / 7), "intubated": "INTUBATED"}
        panel["peep"] = max(5, percent // 7)
    if percent <= 30 or rng.random() < 0.4:
        panel["fio2"] = percent / 100 if rng.random() < 0.2 else percent
    if percent == 30:
        panel |= {"oxygen flow": 3, "gas comment": "NASAL CANNULA"}
    if hour == stay.peak and rng.random() < 0.6:
        panel |= {
            f"gas {name}": value
            for name, value in _measured(stay, hour, "sodium", "potassium", "glucose", "hct").items()
        }
        panel |= {
            "gas hemoglobin": level(stay, "hct", hour) / 3,
            "gas bicarbonate": bicarbonate,
            "gas chloride": level(stay, "sodium", hour) - bicarbonate - 12,
            "free calcium": rng.uniform(1, 1.25),
            "saturation": course.saturation(po2),
            "carboxyhemoglobin": rng.randint(0, 3),
            "methemoglobin": rng.randint(0, 1),
            "temp": level(stay, "temp", hour),
        }
    return panel
