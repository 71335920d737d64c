"""How the Sepsis-3 cohort moves with the windows and the definitions. Its argument is MIMIC-IV's folder."""

import sys

import pandas as pd
from sepsis3_cohort import CRITERIA

import icu_concepts

# A file of its own, since a build under other options replaces the tables that they change.
DATABASE = "sensitivity.duckdb"

# Each is compared with the first. All name their set: a build that names none keeps the options of the one before.
VARIANTS = {
    "corrected": ("corrected", {}),
    "Culture within 12 h of the antibiotic": ("corrected", {"culture_before_hours": 12, "culture_after_hours": 12}),
    "SOFA within 6 h of the suspicion": ("corrected", {"sepsis_hours_before": 6, "sepsis_hours_after": 6}),
    "A rise of 2 in SOFA": ("corrected", {"sepsis_organ_dysfunction": "rise_of_2"}),
    "mimic-code": ("mimic-code", {}),
}


def main(mimic_iv: str) -> None:
    members = {}
    for name, (definitions, options) in VARIANTS.items():
        icu_concepts.build(mimic_iv, database=DATABASE, definitions=definitions, options=options, select="study.stays")
        members[name] = set(icu_concepts.cohort(CRITERIA, source="mimic-iv", database=DATABASE).stays["stay_id"])
    first = next(iter(members.values()))
    counts = [(len(stays), len(stays - first), len(first - stays)) for stays in members.values()]
    print(pd.DataFrame(counts, index=list(members), columns=["stays", "gained", "lost"]).to_string())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        print(f"Usage: python {sys.argv[0]} MIMIC_IV_DIR", file=sys.stderr)
        sys.exit(2)
    main(sys.argv[1])
