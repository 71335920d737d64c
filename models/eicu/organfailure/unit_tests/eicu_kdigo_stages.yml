unit_tests:
  # 1: creatinine counts from 7 days before admission up to discharge. 2 and 3 have none.
  - name: eicu_kdigo_creatinine_ends_at_discharge
    model: eicu_common_kdigo_creatinine
    given:
      - input: ref('eicu_stay_ends')
        format: csv
        rows: |
          stay_id,endtime
          1,2000-01-02 00:00:00
          2,2000-01-02 00:00:00
          3,2000-01-02 00:00:00
          4,2000-01-02 00:00:00
          5,2000-01-02 00:00:00
      - input: ref('eicu_stays')
        format: csv
        rows: |
          subject_id,stay_id,intime,outtime
          1,1,2000-01-01 00:00:00,2000-01-02 00:00:00
          2,2,2000-01-01 00:00:00,2000-01-02 00:00:00
          3,3,2000-01-01 00:00:00,2000-01-02 00:00:00
          4,4,2000-01-01 00:00:00,2000-01-02 00:00:00
          5,5,2000-01-01 00:00:00,2000-01-02 00:00:00
      - input: ref('eicu_creatinine_results')
        format: csv
        rows: |
          subject_id,charttime,creatinine
          1,1999-12-24 23:59:00,0.5
          1,1999-12-25 00:00:00,1
          1,2000-01-01 00:00:00,1.5
          1,2000-01-02 00:00:00,1.5
          1,2000-01-02 00:01:00,5
          4,2000-01-01 06:00:00,1
          4,2000-01-01 06:01:00,1
          5,2000-01-01 00:00:00,4
          5,2000-01-01 01:00:00,4.5
    expect:
      format: csv
      rows: |
        stay_id,charttime,creat,creat_low_past_48hr,creat_low_past_7day
        1,1999-12-25 00:00:00,1,,
        1,2000-01-01 00:00:00,1.5,,1
        1,2000-01-02 00:00:00,1.5,1.5,1.5
        2,,,,
        3,,,,
        4,2000-01-01 06:00:00,1,,
        4,2000-01-01 06:01:00,1,1,1
        5,2000-01-01 00:00:00,4,,
        5,2000-01-01 01:00:00,4.5,4,4

  # 2: a urine rate keeps its fourth decimal, and so stays below 0.5.
  - name: eicu_kdigo_uo_follows_mimic_code
    model: eicu_common_kdigo_uo
    overrides: {vars: {definitions: mimic-code}}
    given:
      - input: ref('eicu_common_urine_periods')
        format: csv
        rows: |
          stay_id,charttime,urineoutput,previous_time,is_rejected,follows_gap,rejected_seconds
          2,2000-01-01 01:00:00,49.9,,false,false,0
          2,2000-01-01 07:00:00,300,2000-01-01 01:00:00,false,false,0
          3,2000-01-01 01:00:00,10,,false,false,0
          3,2000-01-01 07:00:00,60,2000-01-01 01:00:00,false,false,0
      - input: ref('eicu_common_weight_durations')
        format: csv
        rows: |
          stay_id,starttime,endtime,weight
          2,1999-12-31 22:00:00,2000-01-02 02:00:00,100
          3,1999-12-31 22:00:00,2000-01-02 02:00:00,50
    expect:
      format: csv
      rows: |
        stay_id,charttime,uo_rt_6hr
        2,2000-01-01 01:00:00,
        2,2000-01-01 07:00:00,0.4999
        3,2000-01-01 01:00:00,
        3,2000-01-01 07:00:00,0.2

  # 1: a rise by half is stage 1. 2: dialysis is stage 3. 3: urine alone gives a stage.
  # 4: dialysis holds for 6 hours under every set, and smoothing reaches back as far.
  # 5: 4.0 to 4.5 is stage 1 under m4bench.
  - name: eicu_kdigo_stages_stages_what_was_recorded
    model: eicu_common_kdigo_stages
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_stays')
        format: csv
        rows: |
          subject_id,stay_id,intime,outtime
          1,1,2000-01-01 00:00:00,2000-01-02 00:00:00
          2,2,2000-01-01 00:00:00,2000-01-02 00:00:00
          3,3,2000-01-01 00:00:00,2000-01-02 00:00:00
          4,4,2000-01-01 00:00:00,2000-01-02 00:00:00
          5,5,2000-01-01 00:00:00,2000-01-02 00:00:00
      - input: ref('eicu_common_kdigo_creatinine')
        format: csv
        rows: |
          stay_id,charttime,creat,creat_low_past_48hr,creat_low_past_7day
          1,1999-12-25 00:00:00,1,,
          1,2000-01-01 00:00:00,1.5,,1
          1,2000-01-02 00:00:00,1.5,1.5,1.5
          2,,,,
          3,,,,
          4,2000-01-01 06:00:00,1,,
          4,2000-01-01 06:01:00,1,1,1
          5,2000-01-01 00:00:00,4,,
          5,2000-01-01 01:00:00,4.5,4,4
      - input: ref('eicu_common_kdigo_uo')
        format: csv
        rows: |
          stay_id,charttime,uo_rt_6hr
          3,2000-01-01 01:00:00,
          3,2000-01-01 07:00:00,0.2
      - input: ref('eicu_kdigo_dialysis')
        format: csv
        rows: |
          stay_id,charttime
          2,2000-01-01 01:40:00
          4,2000-01-01 00:00:00
    expect:
      format: csv
      rows: |
        stay_id,charttime,aki_stage_creat,uo_rt_6hr,aki_stage_crrt,aki_stage,aki_stage_smoothed
        1,1999-12-25 00:00:00,0,,,0,0
        1,2000-01-01 00:00:00,1,,,1,1
        1,2000-01-02 00:00:00,0,,,0,0
        2,,,,,0,0
        2,2000-01-01 01:40:00,,,3,3,3
        3,,,,,0,0
        3,2000-01-01 01:00:00,,,,0,0
        3,2000-01-01 07:00:00,,0.2,,1,1
        4,2000-01-01 00:00:00,,,3,3,3
        4,2000-01-01 06:00:00,0,,,3,3
        4,2000-01-01 06:01:00,0,,,0,3
        5,2000-01-01 00:00:00,0,,,0,0
        5,2000-01-01 01:00:00,1,,,1,1

  # 1: 4.0 to 4.5 is stage 3. 2: a urine rate just below 0.5 is stage 1.
  - name: eicu_kdigo_stages_follows_mimic_code
    model: eicu_common_kdigo_stages
    overrides: {vars: {definitions: mimic-code}}
    given:
      - input: ref('eicu_stays')
        format: csv
        rows: |
          subject_id,stay_id,intime,outtime
          1,1,2000-01-01 00:00:00,2000-01-02 00:00:00
          2,2,2000-01-01 00:00:00,2000-01-02 00:00:00
      - input: ref('eicu_common_kdigo_creatinine')
        format: csv
        rows: |
          stay_id,charttime,creat,creat_low_past_48hr,creat_low_past_7day
          1,2000-01-01 00:00:00,4,,
          1,2000-01-01 01:00:00,4.5,4,4
          2,2000-01-01 01:00:00,1,,
      - input: ref('eicu_common_kdigo_uo')
        format: csv
        rows: |
          stay_id,charttime,uo_rt_6hr
          2,2000-01-01 01:00:00,
          2,2000-01-01 07:00:00,0.4999
      - {input: ref('eicu_kdigo_dialysis'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,charttime,uo_rt_6hr,aki_stage
        1,2000-01-01 00:00:00,,0
        1,2000-01-01 01:00:00,,3
        2,2000-01-01 01:00:00,,0
        2,2000-01-01 07:00:00,0.4999,1

  # Every row of a stay says whether any has a creatinine, or a 6-hour urine rate.
  - name: eicu_kdigo_stages_says_what_was_measured
    model: eicu_kdigo_stages
    given:
      - input: ref('eicu_common_kdigo_stages')
        format: csv
        rows: |
          stay_id,charttime,creat,uo_rt_6hr
          1,1999-12-25 00:00:00,1,
          2,,,
          2,2000-01-01 01:40:00,,
          3,,,
          3,2000-01-01 01:00:00,,
          3,2000-01-01 07:00:00,,0.2
          4,2000-01-01 00:00:00,,
          4,2000-01-01 06:00:00,1,
    expect:
      format: csv
      rows: |
        patientunitstayid,chartoffset,creatinine_measured,urine_measured
        1,-10080,1,0
        2,,0,0
        2,100,0,0
        3,,0,1
        3,60,0,1
        3,420,0,1
        4,0,1,0
        4,360,1,0
