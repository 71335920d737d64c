# Written by `make generate` from models/mimiciv/score/steps/sofa_doses.yml. Edit that, not this.
models:
- name: clif_common_sofa_doses
  description: '`sofa_doses` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: sofa_doses
      options: [sofa_infusions, threshold_arithmetic]
