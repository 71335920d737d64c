models:
  - name: stg_eicu_patient
    description: What concepts use of patient.
    config:
      meta:
        grain: unit stay
        key: [patientunitstayid]
        must:
          identifiers are present: >-
            patienthealthsystemstayid is not null and uniquepid is not null and hospitalid is not null
        should:
          the year of discharge is one of this century: hospitaldischargeyear between 2000 and 2099
    data_tests:
      - checks
      - relationships:
          name: stg_eicu_patient_belongs_to_stg_eicu_hospital
          arguments: {column_name: hospitalid, to: ref('stg_eicu_hospital'), field: hospitalid}
          config: {severity: warn}
