models:
  - name: stg_eicu_apachepredvar
    description: What concepts use of apachePredVar.
    config:
      meta:
        grain: unit stay with an APACHE score
        key: [patientunitstayid]
    data_tests: [guarantees]
