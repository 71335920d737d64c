# Written by `make generate` from models/mimiciv/measurement/steps/venous_gases.yml. Edit that, not this.
models:
- name: m4bench_venous_gases
  description: '`venous_gases` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: venous_gases}
