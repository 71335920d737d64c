# Written by `make generate` from models/mimiciv/measurement/enzyme.yml. Edit that, not this.
models:
- name: m4bench_enzyme
  description: '`enzyme` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: enzyme
      options: [alternate_items, implausible_values, results_as_text]
