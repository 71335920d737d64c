"""Corticosteroids ordered within 24 hours of the onset of sepsis against death in hospital, on eICU.

It shows a method. The open demo supports no clinical finding.
"""

import warnings
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from lifelines import KaplanMeierFitter
from scipy.stats import bootstrap
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import icu_concepts
from icu_concepts import exposed, measured

OUTPUT = Path("results/steroids_landmark")
COVARIATES = ["age", "sofa_at_onset", "lowest_mbp", "lactate"]
OF_THE_STAY = "patientunitstayid = stays.stay_id"

# To be treated, a patient must live long enough. So the groups are fixed at a landmark, where the clock starts.
chosen = icu_concepts.cohort(
    {
        "Adult": "age >= 18",
        "Patient's first stay": "is_first_stay_of_patient = 1",
        "Sepsis-3": "sepsis3 = 1",
        "Alive in hospital 24 hours after onset": "discharge_hour > landmark",
        # The onset can be dated back from a later antibiotic, which only survivors get.
        "Antibiotic by then": "antibiotic_hour <= landmark",
        # A hospital that sends orders may not have sent this stay's.
        "Exposure known": "case when first_order_hour < landmark then steroid in (0, 1) end",
        "No corticosteroid before onset": "earlier_steroid = 0",
        "Outcome known": "days > 0",
    },
    columns={
        "landmark": "sepsis_hour + 24",
        "antibiotic_hour": f"select antibiotic_offset / 60 from eicu_derived.sepsis3 where {OF_THE_STAY}",
        "first_order_hour": f"select min(drugstartoffset) / 60 from eicu_crd.medication where {OF_THE_STAY}",
        "earlier_steroid": exposed("corticosteroid", (None, 0), since="sepsis_hour"),
        "steroid": exposed("corticosteroid", (0, 24), since="sepsis_hour"),
        # Covariates precede the exposure. The first day's `sofa` does not, and could show the drug's effect.
        "lowest_mbp": measured("mbp", "lowest", (-24, 0), since="sepsis_hour", known_by_end=True),
        "lactate": measured("lactate", "last", (-24, 0), since="sepsis_hour", known_by_end=True),
        # Those who leave alive count to day 28, since censoring them would overstate the risk.
        "died": "(survival_event = 1 and survival_days - landmark / 24 <= 28)::integer",
        "days": "case died when 1 then survival_days - landmark / 24 when 0 then 28 end",
    },
    source="eicu",
)
sofa = chosen.grid("sofa", hours=(0, 0), since="sepsis_hour").rename(columns={"sofa": "sofa_at_onset"})
chosen = chosen.with_columns(sofa[["source", "stay_id", "sofa_at_onset"]])
stays = chosen.stays
treated, died = stays["steroid"].to_numpy(int), stays["died"].to_numpy(int)
preparation = make_pipeline(SimpleImputer(strategy="median", add_indicator=True), StandardScaler())
covariates = preparation.fit_transform(stays[COVARIATES].astype(float))


def overlap_weights(rows: np.ndarray) -> np.ndarray:
    """The chance of the other treatment, which favours patients who could have had either."""
    propensity = LogisticRegression().fit(covariates[rows], treated[rows]).predict_proba(covariates[rows])[:, 1]
    return abs(treated[rows] - propensity)


def risk_difference(rows: np.ndarray) -> float:
    """In percentage points. Each resample gets weights of its own, so the interval includes their error."""
    weights = overlap_weights(rows)
    without, with_it = (np.average(died[rows], weights=weights * (treated[rows] == arm)) for arm in (0, 1))
    return 100 * (with_it - without)


everyone = np.arange(len(stays))
low, high = bootstrap([everyone], risk_difference, n_resamples=500, method="percentile", rng=0).confidence_interval

print(f"Exposure unknown, and so excluded: {chosen.attrition.loc['Exposure known', 'stays_unknown']} patients")
# lifelines' intervals do not hold for these weights, as it warns, so none is drawn.
warnings.filterwarnings("ignore", "It looks like your weights are not integers")
figure, axes = plt.subplots(figsize=(7, 4.5))
for steroid, group in stays.assign(weight=overlap_weights(everyone)).groupby("steroid"):
    label = "Corticosteroid" if steroid else "No corticosteroid"
    print(f"{label}: {group['died'].sum()} of {len(group)} died in hospital within 28 days of the landmark")
    curve = KaplanMeierFitter(label=label).fit(group["days"], group["died"], weights=group["weight"])
    curve.plot_cumulative_density(ax=axes, ci_show=False)
axes.set(xlabel="Days since the landmark", ylabel="Weighted share who died in hospital", xticks=range(0, 29, 7))
print(f"Weighted difference in risk: {risk_difference(everyone):z.0f} points (95% CI {low:.0f} to {high:.0f})")

table = chosen.baseline(["gender", *COVARIATES], nonnormal=COVARIATES, groupby="steroid", smd=True)

OUTPUT.mkdir(parents=True, exist_ok=True)
(OUTPUT / "flow_chart.svg").write_text(chosen.flow_chart(), encoding="utf-8")
table.to_csv(OUTPUT / "table_1.csv")
figure.savefig(OUTPUT / "mortality.png", dpi=150, bbox_inches="tight")
