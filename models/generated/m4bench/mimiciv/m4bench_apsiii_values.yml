# Written by `make generate` from models/mimiciv/score/steps/apsiii_values.yml. Edit that, not this.
models:
- name: m4bench_apsiii_values
  description: '`apsiii_values` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: apsiii_values
      options: [apsiii_uncoded_admission, diagnosis_codes, gcs_intubated, score_rules, threshold_arithmetic]
