unit_tests:
  # 1: the lowest value counts, from before admission too. 2, 3: a high one stands with kidney disease in the history
  #    or a code.
  # 4: acute failure is not chronic, so MDRD stands in; a history that could not be obtained is none.
  # 5: kidney disease without a creatinine. 6, 7: a child and a patient of unknown age have no row.
  - name: eicu_creatinine_baseline_reads_history_and_codes
    model: eicu_creatinine_baseline
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_conditions'), format: sql, fixture: whole_seed}
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,gender,age
          1,M,18
          2,M,60
          3,F,60
          4,F,91
          5,M,60
          6,M,17
          7,M,
      - input: ref('eicu_pivoted_lab')
        format: csv
        rows: |
          patientunitstayid,chartoffset,creatinine
          1,-20000,1.1
          1,60,2
          2,0,3
          3,0,2
          4,0,1.2
          6,0,1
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
        patientunitstayid,ckd,scr_min,scr_baseline,history_recorded,diagnoses_recorded
        1,0,1.1,1.1,1,0
        2,1,3,3,1,0
        3,1,2,2,0,1
        4,0,1.2,0.7671780575200279,0,1
        5,1,,,1,0
