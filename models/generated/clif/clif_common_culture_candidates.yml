# Written by `make generate` from models/mimiciv/sepsis/steps/culture_candidates.yml. Edit that, not this.
models:
- name: clif_common_culture_candidates
  description: '`culture_candidates` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: culture_candidates
      options: [culture_after_hours, culture_before_hours]
