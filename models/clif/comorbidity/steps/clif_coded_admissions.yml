models:
  - name: clif_coded_admissions
    description: The hospitalizations with an ICD-9 or ICD-10 code. Only there does a missing code deny a condition.
    config:
      meta:
        grain: hospitalization with a diagnosis code
        key: [hadm_id]
        row_count:
          at_most: "@clif_diagnosis_codes"
    data_tests: [checks]
