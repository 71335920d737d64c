models:
  - name: clif_admission_ends
    description: How and when each hospitalization ended.
    config:
      meta:
        grain: hospitalization
        key: [hadm_id]
        row_count:
          one_row_per: "@clif_admissions"
    data_tests: [checks]
