models:
  - name: eicu_bedside_facts
    description: What study.stays takes from the concepts of delirium, extubation, ARDS, mechanics and NEWS2.
    config:
      meta:
        grain: unit stay
        key: [stay_id]
        row_count:
          one_row_per: "@eicu_stays"
    data_tests: [checks]
