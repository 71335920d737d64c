# Written by `make generate` from models/mimiciv/measurement/urine_output_rate.yml. Edit that, not this.
models:
- name: m4bench_urine_output_rate
  description: '`urine_output_rate` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: urine_output_rate
      options: [urine_windows]
