# Written by `make generate` from models/mimiciv/score/steps/apsiii_gases.yml. Edit that, not this.
models:
- name: m4bench_apsiii_gases
  description: '`apsiii_gases` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: apsiii_gases
      options: [apsiii_oxygenation, labs_without_admission]
