# Written by `make generate` from models/mimiciv/score/steps/apsiii_consciousness.yml. Edit that, not this.
models:
- name: m4bench_apsiii_consciousness
  description: '`apsiii_consciousness` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: apsiii_consciousness
      options: [gcs_intubated]
