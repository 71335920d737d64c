models:
  - name: eicu_gcs_assessments
    description: >-
      Each GCS assessment of a nurse or of a physical examination. It has a total if one was charted or all three
      components were, unless it says that a drug or a tube prevented the test.
    config:
      meta:
        grain: unit stay, charting time and source
        key: [patientunitstayid, chartoffset, source]
        row_count:
          at_most: "@eicu_gcs_entries"
        must:
          every value is on its scale: >-
            gcs between 3 and 15 and gcsmotor between 1 and 6 and gcsverbal between 1 and 5 and gcseyes between 1 and 4
    data_tests: [checks]
