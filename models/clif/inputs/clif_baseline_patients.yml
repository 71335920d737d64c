models:
  - name: clif_baseline_patients
    description: What the baseline creatinine needs to know of the patient in each hospitalization.
    config:
      meta:
        grain: hospitalization
        options: [diagnosis_codes]
        key: [hadm_id]
        row_count:
          one_row_per: "@clif_admissions"
    data_tests: [checks]
