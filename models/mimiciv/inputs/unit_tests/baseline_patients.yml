unit_tests:
  # Admissions 4, 5 and 7: chronic kidney disease in ICD-9 or ICD-10. 6: codes of the wrong version, or nearby.
  - name: baseline_patients_know_chronic_kidney_disease
    model: baseline_patients
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('stg_patients')
        format: csv
        rows: |
          subject_id,gender
          1,M
          2,F
      - input: ref('age')
        format: csv
        rows: |
          subject_id,hadm_id,age
          1,1,80
          1,2,80
          2,3,80
          1,4,80
          1,5,80
          1,6,80
          1,7,80
          1,8,80
          1,9,18
          1,10,17.99
      - input: ref('stg_diagnoses_icd')
        format: csv
        rows: |
          hadm_id,icd_version,icd_code
          4,9,5853
          4,9,5859
          5,10,N184
          6,10,5853
          6,9,N184
          6,9,5849
          6,9,586
          6,10,N179
          6,10,N19
          7,9,585
    expect:
      format: csv
      rows: |
        hadm_id,gender,age,ckd
        1,M,80,0
        2,M,80,0
        3,F,80,0
        4,M,80,1
        5,M,80,1
        6,M,80,0
        7,M,80,1
        8,M,80,0
        9,M,18,0
        10,M,17.99,0
