# Written by `make generate` from models/mimiciv/sepsis/steps/infection_onsets.yml. Edit that, not this.
models:
- name: clif_common_infection_onsets
  description: '`infection_onsets` over CLIF''s inputs.'
  config:
    meta: {shared_rule: infection_onsets}
