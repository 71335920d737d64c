unit_tests:
  # 1: the lowest value counts, from before admission too. 2, 3: a high one stands with kidney disease. 4: without it,
  # MDRD stands in. 5: kidney disease without a creatinine. 6, 7: a child and a patient of unknown age have no row.
  - name: eicu_creatinine_baseline_is_measured_or_estimated
    model: eicu_common_creatinine_baseline
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_stays')
        format: csv
        rows: |
          hadm_id,intime
          1,2000-01-01 00:00:00
      - input: ref('eicu_baseline_patients')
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
      - input: ref('eicu_baseline_creatinines')
        format: csv
        rows: |
          hadm_id,charttime,creatinine
          1,1999-12-18 02:40:00,1.1
          1,2000-01-01 01:00:00,2
          2,2000-01-01 00:00:00,3
          3,2000-01-01 00:00:00,2
          4,2000-01-01 00:00:00,1.2
          6,2000-01-01 00:00:00,1
    expect:
      format: csv
      rows: |
        hadm_id,ckd,scr_min,scr_baseline
        1,0,1.1,1.1
        2,1,3,3
        3,1,2,2
        4,0,1.2,0.7671780575200279
        5,1,,

  # 4: a history that could not be obtained is none.
  - name: eicu_creatinine_baseline_names_its_sources
    model: eicu_creatinine_baseline
    given:
      - input: ref('eicu_common_creatinine_baseline')
        format: csv
        rows: |
          hadm_id,ckd,scr_min,scr_baseline
          1,0,1.1,1.1
          2,1,3,3
          3,1,2,2
          4,0,1.2,0.7671780575200279
          5,1,,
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
