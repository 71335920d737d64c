# Written by `make generate` from models/mimiciv/outcome/outcomes.yml. Edit that, not this.
models:
- name: clif_common_outcomes
  description: '`outcomes` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: outcomes
      options: [icu_death_grace_hours, outcome_index, readmission_unplanned_only]
