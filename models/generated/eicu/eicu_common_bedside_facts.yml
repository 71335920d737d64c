# Written by `make generate` from models/mimiciv/outcome/steps/bedside_facts.yml. Edit that, not this.
models:
- name: eicu_common_bedside_facts
  description: '`bedside_facts` over eICU''s inputs.'
  config:
    meta: {shared_rule: bedside_facts}
