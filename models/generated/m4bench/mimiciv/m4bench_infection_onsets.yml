# Written by `make generate` from models/mimiciv/sepsis/steps/infection_onsets.yml. Edit that, not this.
models:
- name: m4bench_infection_onsets
  description: '`infection_onsets` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: infection_onsets}
