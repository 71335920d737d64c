# Written by `make generate` from models/mimiciv/score/news2.yml. Edit that, not this.
models:
- name: clif_common_news2
  description: '`news2` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: news2
      options: [news2_spo2_scale, news2_vital_carry_hours]
