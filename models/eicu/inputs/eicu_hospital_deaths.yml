models:
  - name: eicu_hospital_deaths
    description: Whether and when each unit stay's admission ended in death.
    config:
      meta:
        grain: unit stay
        key: [stay_id]
        row_count:
          one_row_per: "(select patientunitstayid as stay_id from @stg_eicu_patient) as stays"
    data_tests: [checks]
