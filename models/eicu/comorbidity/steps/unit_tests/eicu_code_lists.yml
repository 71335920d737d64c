unit_tests:
  # A list is split and trimmed, and repeats count once. V is ICD-9, and so is E with three digits before the dot.
  - name: eicu_code_lists_tell_the_versions_apart
    model: eicu_code_lists
    given:
      - input: ref('stg_eicu_diagnosis')
        format: csv
        rows: |
          patientunitstayid,icd9code
          1,"428.0, I50.9"
          2,"428.0, I50.9"
          2,"V08, e87.2,E980.2, E11.65"
          3,
          4,"31.1, 311"
    expect:
      format: csv
      rows: |
        icd_version,icd_code,is_procedure
        9,4280,false
        10,I509,false
        9,V08,false
        10,E872,false
        9,E9802,false
        10,E1165,false
        9,311,true
        9,311,false
