models:
  - name: clif_diagnosis_codes
    description: >-
      Each diagnosis of a hospitalization, with its `icd_code` in upper case and without dots. Its `icd_version` is 9 or
      10, and NULL for any other format.
    config:
      meta:
        grain: listed diagnosis
        key: []
        no_key: A code can be listed twice.
        row_count:
          equals: "@stg_clif_hospital_diagnosis"
    data_tests: [checks]
