# Written by `make generate` from models/mimiciv/medication/steps/angiotensin_ii.yml. Edit that, not this.
models:
- name: m4bench_angiotensin_ii
  description: '`angiotensin_ii` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: angiotensin_ii
      options: [angiotensin_ii, zero_rate]
