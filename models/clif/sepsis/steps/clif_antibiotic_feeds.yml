models:
  - name: clif_antibiotic_feeds
    description: For each hospitalization, whether its hospital has any dose of an antibiotic.
    config:
      meta:
        grain: hospitalization
        key: [hadm_id]
        row_count:
          one_row_per: "@clif_feeds"
    data_tests: [checks]
