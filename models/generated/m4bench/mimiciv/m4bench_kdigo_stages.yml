# Written by `make generate` from models/mimiciv/organfailure/kdigo_stages.yml. Edit that, not this.
models:
- name: m4bench_kdigo_stages
  description: '`kdigo_stages` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: kdigo_stages
      options: [aki_criteria, aki_high_creatinine_needs, other_stays, threshold_arithmetic]
