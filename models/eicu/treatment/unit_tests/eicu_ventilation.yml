unit_tests:
  # 1: a plan holds until discharge. 2: charted evidence bridges 839 minutes but not 840, and alone makes no episode.
  # 3: a plan outlasts later evidence of its own class, until it is contradicted.
  # 4: another class ends an episode. One observation holds until a near discharge, after which nothing counts.
  # 5: a gap is elapsed time.
  - name: eicu_ventilation_holds_plans_and_bridges_gaps
    model: eicu_ventilation
    given:
      - input: ref('eicu_ventilation_observations')
        format: csv
        rows: |
          stay_id,charttime,ventilation_status,is_plan
          1,2000-01-01 00:00:00,InvasiveVent,true
          2,2000-01-01 00:00:00,InvasiveVent,false
          2,2000-01-01 13:59:00,InvasiveVent,false
          2,2000-01-02 03:59:00,InvasiveVent,false
          3,2000-01-01 00:00:00,InvasiveVent,true
          3,2000-01-01 01:40:00,InvasiveVent,false
          3,2000-01-02 09:20:00,Unventilated,true
          4,1999-12-31 23:00:00,InvasiveVent,true
          4,2000-01-01 16:40:00,HFNC,false
          4,2000-01-01 20:01:00,InvasiveVent,true
          5,2000-01-01 00:59:00,HFNC,false
          5,2000-01-01 14:00:00,HFNC,false
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2000-01-01 00:00:00,2000-01-03 02:00:00
          2,2000-01-01 00:00:00,2000-01-03 02:00:00
          3,2000-01-01 00:00:00,2000-01-03 02:00:00
          4,2000-01-01 00:00:00,2000-01-01 20:00:00
          5,2000-01-01 00:00:00,2000-01-03 02:00:00
    expect:
      format: csv
      rows: |
        patientunitstayid,startoffset,endoffset,ventilation_status
        1,0,3000,InvasiveVent
        2,0,839,InvasiveVent
        3,0,2000,InvasiveVent
        4,-60,1000,InvasiveVent
        4,1000,1200,HFNC
        5,59,840,HFNC

  # From minute 59, minute 839 is 13 hour marks away and minute 840 is 14.
  - name: eicu_ventilation_counts_whole_hours_under_mimic_code
    model: eicu_ventilation
    overrides: {vars: {definitions: mimic-code}}
    given:
      - input: ref('eicu_ventilation_observations')
        format: csv
        rows: |
          stay_id,charttime,ventilation_status,is_plan
          1,2000-01-01 00:59:00,HFNC,false
          1,2000-01-01 13:59:00,HFNC,false
          2,2000-01-01 00:59:00,HFNC,false
          2,2000-01-01 14:00:00,HFNC,false
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2000-01-01 00:00:00,2000-01-03 02:00:00
          2,2000-01-01 00:00:00,2000-01-03 02:00:00
    expect:
      format: csv
      rows: |
        patientunitstayid,startoffset,endoffset,ventilation_status
        1,59,839,HFNC
