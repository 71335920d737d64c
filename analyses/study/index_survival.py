"""The first day's RDW-to-albumin ratio against death in hospital, in acute respiratory failure on eICU.

It shows a method. The open demo supports no clinical finding.
"""

from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
from lifelines import CoxPHFitter, KaplanMeierFitter
from lifelines.statistics import proportional_hazard_test

import icu_concepts
from icu_concepts import diagnosed, measured

OUTPUT = Path("results/index_survival")

# Who is in, the index and the covariates are all known at hour 24, and the clock starts there.
chosen = icu_concepts.cohort(
    {
        "Adult": "age >= 18",
        "Patient's first stay": "is_first_stay_of_patient = 1",
        "In the ICU at hour 24": "icu_exit_hour > 24",
        "Acute respiratory failure by then": "respiratory_failure = 1",
        "RDW and albumin by then": "ratio > 0",
        "Outcome known": "days >= 0",
    },
    columns={
        "respiratory_failure": diagnosed(icd9=["518.81", "518.84"], icd10=["J96.0", "J96.2"], hours=(None, 24)),
        "rdw": measured("rdw", "first", (-6, 24), known_by_end=True),
        "albumin": measured("albumin", "first", (-6, 24), known_by_end=True),
        "ratio": "rdw / albumin",
        # Those who leave alive are the healthier, so censoring them would overstate the risk. They count to day 28.
        "died": "(survival_event = 1 and survival_days - 1 <= 28)::integer",
        "days": "case died when 1 then survival_days - 1 when 0 then 28 end",
    },
    source="eicu",
)
sofa = chosen.grid("sofa", hours=(24, 24)).rename(columns={"sofa": "sofa_24h"})
chosen = chosen.with_columns(sofa.drop(columns="hour"))
stays = chosen.stays
stays["third"] = pd.qcut(stays["ratio"], 3, labels=["1: lowest", "2: middle", "3: highest"]).astype(str)

# The thirds are for display. The model takes the ratio as it is, and allows for likeness within a hospital.
rows = stays[["days", "died", "hospital_id", "ratio", "age", "sofa_24h"]].astype(float)
cox = CoxPHFitter().fit(rows, "days", "died", cluster_col="hospital_id")
effect = cox.summary.loc["ratio"]
proportional = proportional_hazard_test(cox, rows).summary.loc["ratio", "p"]

print(f"{len(stays)} patients, of whom {stays['died'].sum()} died in hospital within 28 days of hour 24")
print(
    f"Hazard ratio for each unit of the ratio, adjusted for age and SOFA: {effect['exp(coef)']:.2f} "
    f"(95% CI {effect['exp(coef) lower 95%']:.2f} to {effect['exp(coef) upper 95%']:.2f})"
)
print(f"Test of its proportional hazards: p = {proportional:.2f}")

figure, axes = plt.subplots(figsize=(7, 4.5))
for third, group in stays.groupby("third"):
    curve = KaplanMeierFitter(label=f"{third} (n = {len(group)})").fit(group["days"], group["died"])
    curve.plot_survival_function(ax=axes, ci_alpha=0.1)
axes.set(xlabel="Days since hour 24", ylabel="Share without death in hospital", xticks=range(0, 29, 7), ylim=(0, 1.02))
axes.legend(title="Third of RDW / albumin", loc="lower left")

skewed = ["age", "sofa_24h", "rdw", "albumin", "ratio"]
table = chosen.baseline(["gender", "race_group", "bmi", *skewed], nonnormal=skewed, groupby="third")

OUTPUT.mkdir(parents=True, exist_ok=True)
(OUTPUT / "flow_chart.svg").write_text(chosen.flow_chart(), encoding="utf-8")
table.to_csv(OUTPUT / "table_1.csv")
figure.savefig(OUTPUT / "survival.png", dpi=150, bbox_inches="tight")
