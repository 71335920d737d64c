models:
  - name: eicu_baseline_creatinines
    description: The serum creatinines of each unit stay, which stands in for the hospital admission.
    config:
      meta:
        grain: unit stay and time of a creatinine
        key: [hadm_id, charttime]
        row_count:
          equals: "@eicu_creatinine_results"
    data_tests: [checks]
