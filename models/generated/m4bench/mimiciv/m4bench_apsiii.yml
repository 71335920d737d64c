# Written by `make generate` from models/mimiciv/score/apsiii.yml. Edit that, not this.
models:
- name: m4bench_apsiii
  description: '`apsiii` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: apsiii
      options: [apsiii_oxygenation, apsiii_ventilation_waiver, score_gas_window]
