# Written by `make generate` from models/mimiciv/score/steps/estimated_pf_ratios.yml. Edit that, not this.
models:
- name: m4bench_estimated_pf_ratios
  description: '`estimated_pf_ratios` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: estimated_pf_ratios
      options: [fio2_range, respiration_without_gas]
