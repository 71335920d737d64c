models:
  - name: baseline_patients
    description: What the baseline creatinine needs to know of the patient in each hospital admission, at any age.
    config:
      meta:
        grain: hospital admission
        options: [diagnosis_codes]
        key: [hadm_id]
        row_count:
          one_row_per: "@age"
        must:
          ckd is 0 or 1: ckd in (0, 1)
        must_here:
          ckd is known: ckd is not null
    data_tests: [checks]
    columns:
      - {name: hadm_id, description: "The hospital admission, as in stays. It need not have an ICU stay."}
      - {name: gender, description: "F or M. With anything else there is no estimate."}
      - {name: age, description: "Age at admission, or NULL if it is unknown.", config: {meta: {unit: years}}}
      - {name: ckd, description: "1 if chronic kidney disease is recorded, otherwise 0; NULL where nothing can tell."}
