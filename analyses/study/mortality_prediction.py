"""Death in hospital, predicted at hour 24 from the 48 features of YAIB: trained on eICU, and tested on MIMIC-IV.

It shows a method. The open demos support no clinical finding.
"""

from pathlib import Path

import matplotlib.pyplot as plt
from scipy.stats import bootstrap
from sklearn.calibration import CalibrationDisplay
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import RocCurveDisplay, roc_auc_score
from sklearn.model_selection import GridSearchCV, GroupKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import icu_concepts

OUTPUT = Path("results/mortality_prediction")

chosen = icu_concepts.cohort(
    {
        "Adult": "age >= 18",
        "Patient's first stay": "is_first_stay_of_patient = 1",
        "In the ICU at hour 24": "icu_exit_hour > 24",
        "Outcome known": "hospital_mortality in (0, 1)",
    }
)
# The grid has only what had been recorded by its hour. Of `stays`, which has hindsight, take no predictor.
grid = chosen.grid(hours=(24, 24)).set_index(["source", "stay_id"])
stays = chosen.stays.set_index(["source", "stay_id"]).loc[grid.index]
# When a test was last ordered says more of a hospital's habits than of a patient, so the ages are left out.
features = grid[[name for name in grid if name != "hour" and not name.endswith("_age")]].astype(float)
died = stays["hospital_mortality"].astype(int)

# The pipeline learns its medians and scales from the rows that it is fitted on, in each fold too.
pipeline = make_pipeline(
    SimpleImputer(strategy="median", keep_empty_features=True), StandardScaler(), LogisticRegression(max_iter=1000)
)
penalties = {"logisticregression__C": [0.001, 0.01, 0.1, 1]}
model = GridSearchCV(pipeline, penalties, scoring="neg_log_loss", cv=GroupKFold(5))
model.fit(features.loc["eicu"], died.loc["eicu"], groups=stays.loc["eicu", "hospital_id"])

# MIMIC-IV is used once, after every choice is made.
observed, risk = died.loc["mimic-iv"], model.predict_proba(features.loc["mimic-iv"])[:, 1]
of_dead, of_living = risk[observed == 1], risk[observed == 0]
low, high = bootstrap(
    (of_dead, of_living),
    lambda dead, living: roc_auc_score([1] * len(dead) + [0] * len(living), [*dead, *living]),
    n_resamples=500,
    method="percentile",
    rng=0,
).confidence_interval

print(f"Trained on {features.shape[1]} features of {len(died['eicu'])} patients, of whom {died['eicu'].sum()} died")
print(f"Tested on {len(observed)} patients: {observed.sum()} died, and {risk.sum():.1f} were expected to")
print(f"AUROC {roc_auc_score(observed, risk):.2f} (95% CI {low:.2f} to {high:.2f})")

figure, (left, right) = plt.subplots(1, 2, figsize=(10, 4.5))
RocCurveDisplay.from_predictions(observed, risk, name="MIMIC-IV", plot_chance_level=True, ax=left)
CalibrationDisplay.from_predictions(observed, risk, name="MIMIC-IV", n_bins=5, strategy="quantile", ax=right)
left.set(xlabel="1 - specificity", ylabel="Sensitivity")
right.set(xlabel="Predicted risk, by fifth", ylabel="Share who died")

table = chosen.baseline(
    ["age", "gender", "race_group", "unit_type", "sofa"],
    categorical=["hospital_mortality"],
    nonnormal=["age", "sofa"],
    groupby="source",
)

OUTPUT.mkdir(parents=True, exist_ok=True)
(OUTPUT / "flow_chart.svg").write_text(chosen.flow_chart(), encoding="utf-8")
table.to_csv(OUTPUT / "table_1.csv")
figure.savefig(OUTPUT / "validation.png", dpi=150, bbox_inches="tight")
