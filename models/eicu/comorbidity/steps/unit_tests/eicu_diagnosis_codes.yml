unit_tests:
  # A list is split and trimmed, and repeats count once. V is ICD-9, and so is E with three digits before the dot.
  - name: eicu_diagnosis_codes_tells_the_versions_apart
    model: eicu_diagnosis_codes
    given:
      - input: ref('stg_eicu_diagnosis')
        format: csv
        rows: |
          patientunitstayid,icd9code
          1,"428.0, I50.9"
          1,428.0
          2,"V08, E87.2,E980.2, E11.65"
          3,
    expect:
      format: csv
      rows: |
        patientunitstayid,icd_version,icd_code
        1,9,4280
        1,10,I509
        2,9,V08
        2,10,E872
        2,9,E9802
        2,10,E1165
