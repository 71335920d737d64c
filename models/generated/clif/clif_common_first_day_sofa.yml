# Written by `make generate` from models/mimiciv/firstday/first_day_sofa.yml. Edit that, not this.
models:
- name: clif_common_first_day_sofa
  description: '`first_day_sofa` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: first_day_sofa
      options: [band_gaps]
