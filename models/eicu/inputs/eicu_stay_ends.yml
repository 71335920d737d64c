models:
  - name: eicu_stay_ends
    description: Unit discharge or, where that is missing, hospital discharge.
    config:
      meta:
        grain: unit stay
        key: [stay_id]
        row_count:
          equals: "@stg_eicu_patient"
    data_tests: [checks]
