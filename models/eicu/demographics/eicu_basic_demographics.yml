models:
  - name: eicu_basic_demographics
    description: Age, gender, admission diagnosis, outcome and length of each unit stay.
    config:
      alias: basic_demographics
      tags: [eicu_code]
      meta:
        grain: unit stay
        key: [patientunitstayid]
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          codes are known: hosp_mortality in (0, 1) and gender in (1, 2)
        known_rows: {demo: 2520, v2.0: 200859}
        methods: The age, gender, admission diagnosis, outcome and length of each unit stay.
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - Female is 2 here, but 0 in icustay_detail.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: age, description: '{{ doc("eicu_age_text") }}', config: {meta: {unit: years}}}
      - {name: apacheadmissiondx, description: '{{ doc("apacheadmissiondx") }}'}
      - {name: gender, description: "1 for male, 2 for female, otherwise NULL."}
      - {name: hosp_mortality, description: '{{ doc("eicu_hospital_death") }}'}
      - {name: icu_los_hours, description: '{{ doc("eicu_los_hours") }}', config: {meta: {unit: h}}}
