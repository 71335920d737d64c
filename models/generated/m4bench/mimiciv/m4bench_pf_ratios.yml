# Written by `make generate` from models/mimiciv/score/steps/pf_ratios.yml. Edit that, not this.
models:
- name: m4bench_pf_ratios
  description: '`pf_ratios` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: pf_ratios
      options: [respiration_without_gas]
