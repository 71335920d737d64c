models:
  - name: eicu_admission_stays
    description: Each unit stay, with its hospital admission at one made-up midnight.
    config:
      meta:
        grain: unit stay
        key: [stay_id]
        row_count:
          one_row_per: "(select patientunitstayid as stay_id from @stg_eicu_patient) as stays"
    data_tests: [checks]
