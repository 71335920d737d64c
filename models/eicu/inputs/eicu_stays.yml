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
        stated:
          oldest_text: when age = <text>
          oldest_years: when age = '> 89' then <n>
    data_tests: [checks]
