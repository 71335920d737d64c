unit_tests:
  # Admission 1: the lowest value is on the limit of normal. 2 and 3: just above it, a man and a woman get the estimate.
  # 4 and 5: with chronic kidney disease in ICD-9 or ICD-10, a high value stands. 6: codes of the wrong version, or nearby.
  # 7 and 8: no creatinine, with and without the disease. 9 has just turned 18, and 10 has not.
  - name: creatinine_baseline_is_measured_or_estimated
    model: creatinine_baseline
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('stg_admissions'), rows: []}
      - {input: ref('stg_icustays'), rows: []}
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
      - input: ref('chemistry')
        format: csv
        rows: |
          hadm_id,creatinine
          1,3
          1,1.1
          1,
          2,1.11
          3,1.11
          4,3
          5,3
          6,3
          9,0.6
          10,0.6
          ,0.5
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
        hadm_id,scr_min,ckd,scr_baseline
        1,1.1,0,1.1
        2,1.11,0,1.016342811154422
        3,1.11,0,0.7847631066622115
        4,3,1,3
        5,3,1,3
        6,3,0,1.016342811154422
        7,,1,
        8,,0,1.016342811154422
        9,0.6,0,0.6
