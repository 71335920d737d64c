# Written by `make generate` from models/mimiciv/measurement/steps/urine_collections.yml. Edit that, not this.
models:
- name: m4bench_urine_collections
  description: '`urine_collections` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: urine_collections
      options: [outside_stay]
