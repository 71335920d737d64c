# Written by `make generate` from models/mimiciv/measurement/chemistry.yml. Edit that, not this.
models:
- name: m4bench_chemistry
  description: '`chemistry` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: chemistry
      options: [alternate_items, implausible_values, results_as_text]
