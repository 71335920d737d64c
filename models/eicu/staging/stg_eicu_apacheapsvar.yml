models:
  - name: stg_eicu_apacheapsvar
    description: What concepts use of apacheApsVar.
    config:
      meta:
        grain: unit stay with an APACHE score
        key: [patientunitstayid]
    data_tests: [guarantees]
