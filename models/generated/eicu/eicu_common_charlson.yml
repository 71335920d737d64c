# Written by `make generate` from models/mimiciv/comorbidity/charlson.yml. Edit that, not this.
models:
- name: eicu_common_charlson
  description: '`charlson` over eICU''s inputs.'
  config:
    meta: {shared_rule: charlson}
