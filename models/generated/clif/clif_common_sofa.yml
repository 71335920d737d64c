# Written by `make generate` from models/mimiciv/score/sofa.yml. Edit that, not this.
models:
- name: clif_common_sofa
  description: '`sofa` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: sofa
      options: [sparse_urine, threshold_arithmetic]
