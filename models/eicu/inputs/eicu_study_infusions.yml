models:
  - name: eicu_study_infusions
    description: Each vasoactive infusion and each note of one in the treatment list, with when it was recorded.
    config:
      meta:
        grain: infusion at one rate
        key: []
        no_key: Identical orders are kept.
    data_tests: [checks]
