models:
  - name: eicu_lactate_results
    description: A unit stay's highest valid lactate at each time.
    config:
      meta:
        grain: unit stay and time
        options: [results_as_text]
        key: [subject_id, charttime]
        row_count:
          at_most: "@stg_eicu_lab"
    data_tests: [checks]
