"""The conditions and schemas of M4Bench, and the tasks on which its controls were published."""

NO_SKILL = "no-skill"
WITH_SKILL = "with-skill"
DECOY = "with-skill-decoy"
RAW_SQL = "with-skill-rawsql"
OPERATIONAL_SPEC = "operational-spec"
ALL_SKILLS = "with-skill-all"
CONDITIONS = (NO_SKILL, WITH_SKILL, DECOY, RAW_SQL, OPERATIONAL_SPEC, ALL_SKILLS)

NATIVE = "native"
OBFUSCATED = "obfuscated"
RESTRUCTURED = "restructured"
SCHEMAS = (NATIVE, OBFUSCATED, RESTRUCTURED)

CONTROL_TEN = (
    "eicu-oasis",
    "mimic-creatinine-baseline",
    "mimic-creatinine-baseline-raw",
    "mimic-meld-24h",
    "mimic-meld-24h-raw",
    "mimic-suspicion-infection",
    "mimic-suspicion-infection-raw",
    "mimic-urine-output-rate",
    "mimic-urine-output-rate-raw",
    "mimic-ventilation",
)

# The order is the paper's, and decides the digits of its bootstrap intervals.
SENTINEL_EIGHT = (
    "mimic-urine-output-rate-raw",
    "mimic-ventilation",
    "mimic-creatinine-baseline-raw",
    "mimic-suspicion-infection",
    "mimic-vasopressor-equivalents-raw",
    "mimic-oasis-24h",
    "mimic-sepsis3-raw",
    "mimic-sofa-24h-raw",
)

DECOY_OF_FAMILY = {
    "apsiii": "sofa-score",
    "charlson": "sofa-score",
    "creatinine-baseline": "comorbidity-score",
    "gcs": "meld-score",
    "kdigo": "meld-score",
    "meld": "kdigo-aki-staging",
    "oasis": "apsiii-score",
    "sapsii": "oasis-score",
    "sepsis3": "kdigo-aki-staging",
    "sirs": "meld-score",
    "sofa": "sapsii-score",
    "suspicion-infection": "ventilation-classification",
    "urine-output-rate": "ventilation-classification",
    "vasopressor-equivalents": "kdigo-aki-staging",
    "ventilation": "suspicion-of-infection",
}
