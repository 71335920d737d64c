# Written by `make generate` from models/mimiciv/inputs/baseline_creatinines.yml. Edit that, not this.
models:
- name: m4bench_baseline_creatinines
  description: '`baseline_creatinines` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: baseline_creatinines
      options: [labs_without_admission]
