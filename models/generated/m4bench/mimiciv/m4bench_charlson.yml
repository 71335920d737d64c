# Written by `make generate` from models/mimiciv/comorbidity/charlson.yml. Edit that, not this.
models:
- name: m4bench_charlson
  description: '`charlson` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: charlson
      options: [unknown_values]
