models:
  - name: clif_creatinine_results
    description: Each valid creatinine of a patient who has an ICU stay, in any hospitalization.
    config:
      meta:
        grain: creatinine result
        key: []
        no_key: Several specimens can share a time.
        row_count:
          at_most: "@clif_baseline_creatinines"
    data_tests: [checks]
