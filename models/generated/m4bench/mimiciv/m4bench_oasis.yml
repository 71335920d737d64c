# Written by `make generate` from models/mimiciv/score/oasis.yml. Edit that, not this.
models:
- name: m4bench_oasis
  description: '`oasis` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: oasis
      options: [band_gaps, planned_surgery, unknown_values]
