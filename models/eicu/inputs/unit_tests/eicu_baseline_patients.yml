unit_tests:
  # 2, 3 and 5: kidney disease in the history or a code. 4: acute failure is not chronic.
  - name: eicu_baseline_patients_read_history_and_codes
    model: eicu_baseline_patients
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_conditions'), format: sql, fixture: whole_seed}
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('eicu_stays')
        format: csv
        rows: |
          hadm_id,stay_id,gender,age
          1,1,M,18
          2,2,M,60
          3,3,F,60
          4,4,F,91
          5,5,M,60
          6,6,M,17
          7,7,M,
      - input: ref('stg_eicu_pasthistory')
        format: csv
        rows: |
          patientunitstayid,pasthistorypath
          1,notes/Progress Notes/Past History/No Health Problems
          2,notes/Progress Notes/Past History/Renal Insufficiency/renal insufficiency - creatinine 2-3
          4,notes/Progress Notes/Past History/Not Obtainable
          5,notes/Progress Notes/Past History/Renal Failure/renal failure - hemodialysis
      - input: ref('eicu_diagnosis_codes')
        format: csv
        rows: |
          patientunitstayid,icd_version,icd_code
          3,9,5856
          4,10,N179
    expect:
      format: csv
      rows: |
        hadm_id,gender,age,ckd
        1,M,18,0
        2,M,60,1
        3,F,60,1
        4,F,91,0
        5,M,60,1
        6,M,17,0
        7,M,,0
