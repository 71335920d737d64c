models:
  - name: eicu_first_day_sofa_measurements
    description: Each unit stay's worst first-day measurements for SOFA, and its urine scaled to a day.
    config:
      meta:
        grain: unit stay
        key: [stay_id]
        row_count:
          one_row_per: "@eicu_stays"
    data_tests: [checks]
