unit_tests:
  # 20 and 300.5 kg are not believed, and nor is a weight that others contradict.
  - name: eicu_weight_readings_keeps_plausible_weights
    model: eicu_weight_readings
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_weights')
        format: csv
        rows: |
          patientunitstayid,chartoffset,weight_type,weight,is_contradicted
          1,-900,admit,80,false
          1,60,daily,20,false
          1,120,daily,300.5,false
          1,180,daily,300,false
          2,100,daily,20.5,false
          2,200,daily,45,true
    expect:
      format: csv
      rows: |
        stay_id,charttime,weight_type,weight
        1,1999-12-31 09:00:00,admit,80
        1,2000-01-01 03:00:00,daily,300
        2,2000-01-01 01:40:00,daily,20.5

  # 1: the admission weight holds from 2 hours before admission. 2: a first weight that comes late is filled backwards.
  - name: eicu_weight_readings_hold_from_before_admission
    model: eicu_common_weight_durations
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_weight_readings')
        format: csv
        rows: |
          stay_id,charttime,weight_type,weight
          1,1999-12-31 09:00:00,admit,80
          1,2000-01-01 03:00:00,daily,300
          2,2000-01-01 01:40:00,daily,20.5
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,intime
          1,2000-01-01 00:00:00
          2,2000-01-01 00:00:00
      - input: ref('eicu_stay_ends')
        format: csv
        rows: |
          stay_id,endtime
          1,2000-01-01 10:00:00
          2,2000-01-01 10:00:00
    expect:
      format: csv
      rows: |
        stay_id,starttime,endtime,weight
        1,1999-12-31 22:00:00,2000-01-01 03:00:00,80
        1,2000-01-01 03:00:00,2000-01-01 12:00:00,300
        2,1999-12-31 22:00:00,2000-01-01 01:40:00,20.5
        2,2000-01-01 01:40:00,2000-01-01 12:00:00,20.5
