models:
  - name: stg_d_icd_diagnoses
    description: The title of each ICD code. It has no rows where the input lacks the table.
    config:
      meta:
        grain: ICD code
        key: [icd_version, icd_code]
    data_tests: [checks]
