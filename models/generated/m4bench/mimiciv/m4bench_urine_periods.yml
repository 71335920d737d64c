# Written by `make generate` from models/mimiciv/measurement/steps/urine_periods.yml. Edit that, not this.
models:
- name: m4bench_urine_periods
  description: '`urine_periods` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: urine_periods
      options: [outside_stay, urine_gaps]
