unit_tests:
  # 1: creatinine counts from 7 days before admission up to discharge.
  # 2: continuous dialysis is stage 3, once however often it is listed; intermittent dialysis and catheters are not.
  # 3: urine alone gives a stage. 4: smoothing reaches back 6 hours. 5: 4.0 to 4.5 is stage 1 under m4bench.
  - name: eicu_kdigo_stages_stages_what_was_recorded
    model: eicu_kdigo_stages
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_conditions'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_diagnosis_codes'), rows: []}
      - {input: ref('stg_eicu_pasthistory'), rows: []}
      - {input: ref('eicu_treatments'), format: sql, fixture: whole_seed}
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2000-01-01 00:00:00,2000-01-02 00:00:00
          2,2000-01-01 00:00:00,2000-01-02 00:00:00
          3,2000-01-01 00:00:00,2000-01-02 00:00:00
          4,2000-01-01 00:00:00,2000-01-02 00:00:00
          5,2000-01-01 00:00:00,2000-01-02 00:00:00
      - input: ref('eicu_pivoted_lab')
        format: csv
        rows: |
          patientunitstayid,chartoffset,creatinine
          1,-10081,0.5
          1,-10080,1
          1,0,1.5
          1,1440,1.5
          1,1441,5
          2,0,
          4,360,1
          4,361,1
          5,0,4
          5,60,4.5
      - input: ref('eicu_urine_output')
        format: csv
        rows: |
          stay_id,charttime,urineoutput
          3,2000-01-01 01:00:00,10
          3,2000-01-01 07:00:00,60
      - input: ref('eicu_weight_durations')
        format: csv
        rows: |
          stay_id,starttime,endtime,weight
          3,1999-12-31 22:00:00,2000-01-02 02:00:00,50
      - input: ref('stg_eicu_treatment')
        format: csv
        rows: |
          patientunitstayid,treatmentoffset,treatmentstring
          2,100,renal|dialysis|C V V H
          2,100,renal|dialysis|C V V H D
          2,200,renal|dialysis|hemodialysis|for chronic renal failure
          2,300,renal|dialysis|insertion of venous catheter for hemodialysis
          4,0,renal|dialysis|C V V H D
    expect:
      format: csv
      rows: |
        patientunitstayid,chartoffset,aki_stage_creat,uo_rt_6hr,aki_stage_crrt,aki_stage,aki_stage_smoothed,creatinine_measured,urine_measured
        1,-10080,0,,,0,0,1,0
        1,0,1,,,1,1,1,0
        1,1440,0,,,0,0,1,0
        2,,,,,0,0,0,0
        2,100,,,3,3,3,0,0
        3,,,,,0,0,0,1
        3,60,,,,0,0,0,1
        3,420,,0.2,,1,1,0,1
        4,0,,,3,3,3,1,0
        4,360,0,,,0,3,1,0
        4,361,0,,,0,0,1,0
        5,0,0,,,0,0,1,0
        5,60,1,,,1,1,1,0

  # 1: 4.0 to 4.5 is stage 3. 2: a urine rate keeps its fourth decimal, and so stays below 0.5.
  - name: eicu_kdigo_stages_follows_mimic_code
    model: eicu_kdigo_stages
    overrides: {vars: {definitions: mimic-code}}
    given:
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_conditions'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_diagnosis_codes'), rows: []}
      - {input: ref('stg_eicu_pasthistory'), rows: []}
      - {input: ref('eicu_treatments'), format: sql, fixture: whole_seed}
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2000-01-01 00:00:00,2000-01-02 00:00:00
          2,2000-01-01 00:00:00,2000-01-02 00:00:00
      - input: ref('eicu_pivoted_lab')
        format: csv
        rows: |
          patientunitstayid,chartoffset,creatinine
          1,0,4
          1,60,4.5
          2,60,1
      - input: ref('eicu_urine_output')
        format: csv
        rows: |
          stay_id,charttime,urineoutput
          2,2000-01-01 01:00:00,49.9
          2,2000-01-01 07:00:00,300
      - input: ref('eicu_weight_durations')
        format: csv
        rows: |
          stay_id,starttime,endtime,weight
          2,1999-12-31 22:00:00,2000-01-02 02:00:00,100
      - {input: ref('stg_eicu_treatment'), rows: []}
    expect:
      format: csv
      rows: |
        patientunitstayid,chartoffset,uo_rt_6hr,aki_stage
        1,0,,0
        1,60,,3
        2,60,,0
        2,420,0.4999,1
