# Written by `make generate` from models/mimiciv/measurement/coagulation.yml. Edit that, not this.
models:
- name: m4bench_coagulation
  description: '`coagulation` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: coagulation
      options: [alternate_items, implausible_values, results_as_text]
