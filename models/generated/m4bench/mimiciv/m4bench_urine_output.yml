# Written by `make generate` from models/mimiciv/measurement/urine_output.yml. Edit that, not this.
models:
- name: m4bench_urine_output
  description: '`urine_output` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: urine_output
      options: [implausible_values, negative_urine]
