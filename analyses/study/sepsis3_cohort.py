"""Adults with Sepsis-3 in their first ICU stay on MIMIC-IV: who was left out, and who survived."""

import icu_concepts

CRITERIA = {
    "Adult": "age >= 18",
    "Patient's first stay": "is_first_stay_of_patient = 1",
    "Sepsis-3": "sepsis3 = 1",
}


def main() -> None:
    septic = icu_concepts.cohort(CRITERIA, source="mimic-iv")
    baseline = septic.baseline(
        ["age", "gender", "charlson", "sofa", "septic_shock", "invasive_ventilation", "aki_stage"],
        categorical=["septic_shock", "invasive_ventilation", "aki_stage"],
        nonnormal=["age", "charlson", "sofa"],
        groupby="hospital_mortality",
    )
    print(septic, baseline, sep="\n\n")


if __name__ == "__main__":
    main()
