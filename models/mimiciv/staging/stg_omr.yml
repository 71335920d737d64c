models:
  - name: stg_omr
    description: The heights of the outpatient record, in inches. It has no rows where the input lacks the table.
    config:
      meta:
        grain: recorded height
        key: []
        no_key: The source has no row identifier.
        must:
          identifiers are present: subject_id is not null
    data_tests: [checks]
