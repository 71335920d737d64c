models:
  - name: stg_eicu_apacheapsvar
    description: What concepts use of apacheApsVar.
    config:
      meta:
        grain: unit stay with an APACHE score
        key: [patientunitstayid]
    data_tests:
      - checks
      - relationships:
          name: stg_eicu_apacheapsvar_belongs_to_stg_eicu_patient
          arguments: {column_name: patientunitstayid, to: ref('stg_eicu_patient'), field: patientunitstayid}
          config: {severity: warn}
