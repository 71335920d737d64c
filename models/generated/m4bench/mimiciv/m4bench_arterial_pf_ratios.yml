# Written by `make generate` from models/mimiciv/inputs/arterial_pf_ratios.yml. Edit that, not this.
models:
- name: m4bench_arterial_pf_ratios
  description: '`arterial_pf_ratios` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: arterial_pf_ratios}
