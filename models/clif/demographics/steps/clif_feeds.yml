models:
  - name: clif_feeds
    description: For each hospitalization, whether its hospital has any row of each optional table.
    config:
      meta:
        grain: hospitalization
        key: [hadm_id]
        row_count:
          one_row_per: "@clif_admissions"
    data_tests: [checks]
