models:
  - name: stg_eicu_apachepredvar
    description: What concepts use of apachePredVar.
    config:
      meta:
        grain: unit stay with an APACHE score
        key: [patientunitstayid]
    data_tests:
      - checks
      - relationships:
          name: stg_eicu_apachepredvar_belongs_to_stg_eicu_patient
          arguments: {column_name: patientunitstayid, to: ref('stg_eicu_patient'), field: patientunitstayid}
          config: {severity: warn}
