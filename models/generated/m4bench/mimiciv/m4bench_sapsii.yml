# Written by `make generate` from models/mimiciv/score/sapsii.yml. Edit that, not this.
models:
- name: m4bench_sapsii
  description: '`sapsii` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: sapsii
      options: [diagnosis_codes, planned_surgery, score_rules, unknown_values]
