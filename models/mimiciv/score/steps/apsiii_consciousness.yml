models:
  - name: apsiii_consciousness
    description: The GCS assessment that APS III scores. A stay without a testable one has no row.
    config:
      meta:
        grain: ICU stay
        options: [gcs_intubated]
        key: [stay_id]
        row_count:
          at_most: "@first_days"
    data_tests: [checks]
