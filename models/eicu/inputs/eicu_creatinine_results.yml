models:
  - name: eicu_creatinine_results
    description: Each serum creatinine that is filed under a unit stay.
    config:
      meta:
        grain: unit stay and time of a creatinine
        key: [subject_id, charttime]
        row_count:
          equals: "@eicu_pivoted_lab where creatinine is not null"
    data_tests: [checks]
