models:
  - name: eicu_stays
    description: Each unit stay under MIMIC-IV's names, with admission at one made-up midnight.
    config:
      meta:
        grain: unit stay
        key: [stay_id]
        row_count:
          one_row_per: "(select patientunitstayid as stay_id from @stg_eicu_patient) as stays"
        must:
          the stay does not end before it starts: outtime >= intime
    data_tests: [guarantees]
