# Written by `make generate` from models/mimiciv/organfailure/kdigo_uo.yml. Edit that, not this.
models:
- name: clif_common_kdigo_uo
  description: '`kdigo_uo` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: kdigo_uo
      options: [aki_urine_rate_precision, oliguria, sparse_urine, urine_windows]
