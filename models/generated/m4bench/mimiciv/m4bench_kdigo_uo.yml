# Written by `make generate` from models/mimiciv/organfailure/kdigo_uo.yml. Edit that, not this.
models:
- name: m4bench_kdigo_uo
  description: '`kdigo_uo` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: kdigo_uo
      options: [aki_urine_rate_precision, oliguria, sparse_urine, urine_windows]
