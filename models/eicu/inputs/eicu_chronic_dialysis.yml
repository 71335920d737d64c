models:
  - name: eicu_chronic_dialysis
    description: The stays with chronic dialysis in their own record, or in that of an earlier stay of the admission.
    config:
      meta:
        grain: unit stay on chronic dialysis
        options: [diagnosis_codes]
        key: [stay_id]
        row_count:
          at_most: "@stg_eicu_patient"
    data_tests: [checks]
