models:
  - name: eicu_statures
    description: The sex and admission height of each unit stay's patient.
    config:
      meta:
        grain: unit stay
        key: [stay_id]
        row_count:
          one_row_per: "(select patientunitstayid as stay_id from @stg_eicu_patient) as stays"
    data_tests: [checks]
