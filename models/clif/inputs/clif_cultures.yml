models:
  - name: clif_cultures
    description: Each cultured specimen, whatever grew. Screening swabs cannot be told from the others.
    config:
      meta:
        grain: hospitalization, time and fluid
        key: [subject_id, micro_specimen_id]
        row_count:
          at_most: "@stg_clif_microbiology_culture"
    data_tests: [checks]
