models:
  - name: study_infusions
    description: Each vasoactive infusion, with when it was recorded.
    config:
      meta:
        grain: infusion at one rate
        options: [alternate_items, angiotensin_ii, zero_rate]
        key: []
        no_key: Identical orders are kept.
    data_tests: [guarantees]
