# Written by `make generate` from models/mimiciv/comorbidity/charlson.yml. Edit that, not this.
models:
- name: clif_common_charlson
  description: '`charlson` over CLIF''s inputs.'
  config:
    meta: {shared_rule: charlson}
