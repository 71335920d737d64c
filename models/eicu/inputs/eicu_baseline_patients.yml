models:
  - name: eicu_baseline_patients
    description: What the baseline creatinine needs to know of the patient in each unit stay.
    config:
      meta:
        grain: unit stay
        options: [diagnosis_codes]
        key: [hadm_id]
        row_count:
          one_row_per: "@eicu_stays"
        must:
          ckd is known: ckd is not null
    data_tests: [checks]
