# Written by `make generate` from models/mimiciv/outcome/steps/bedside_facts.yml. Edit that, not this.
models:
- name: clif_common_bedside_facts
  description: '`bedside_facts` over CLIF''s inputs.'
  config:
    meta: {shared_rule: bedside_facts}
