# Written by `make generate` from models/mimiciv/measurement/steps/venous_gases.yml. Edit that, not this.
models:
- name: clif_common_venous_gases
  description: '`venous_gases` over CLIF''s inputs.'
  config:
    meta: {shared_rule: venous_gases}
