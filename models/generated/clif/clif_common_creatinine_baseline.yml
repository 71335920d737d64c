# Written by `make generate` from models/mimiciv/measurement/creatinine_baseline.yml. Edit that, not this.
models:
- name: clif_common_creatinine_baseline
  description: '`creatinine_baseline` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: creatinine_baseline
      options: [baseline_creatinine_from]
