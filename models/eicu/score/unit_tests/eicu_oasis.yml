unit_tests:
  # 1: the nurses' GCS and net urine, even 0, go first; values are not averaged; a respiratory rate of 0 is ignored.
  # 2: the fallbacks; minutes 0 and 1441 do not count, nor does a value out of range.
  # 3: a normal minimum hides a high maximum, and a value between two bands scores 0. 4: no data.
  - name: eicu_oasis_chooses_its_inputs
    model: eicu_oasis
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - input: ref('eicu_oasis_inputs')
        format: csv
        rows: |
          patientunitstayid,nursing_gcs,examined_gcs,net_urine,positive_urine,apache_urine,preiculos,age,mechvent,electivesurgery
          1,7,14,0,700,3000,10,80,1,0
          2,,14,,,700,11,30,0,1
          3,,,,,,300,20,0,1
          4,,,,,,,,0,1
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          patientunitstayid,chartoffset,entryoffset,category,label,name,valuenum
          1,1,0,Vital Signs,Heart Rate,Heart Rate,60
          1,1,0,Vital Signs,Heart Rate,Heart Rate,130
          1,60,0,Vital Signs,Respiratory Rate,Respiratory Rate,0
          1,1440,0,Vital Signs,Respiratory Rate,Respiratory Rate,25
          1,60,0,Vital Signs,Temperature,Temperature (C),40
          2,0,0,Vital Signs,Heart Rate,Heart Rate,130
          2,1441,0,Vital Signs,Heart Rate,Heart Rate,130
          2,60,0,Vital Signs,Heart Rate,Heart Rate,226
          2,60,0,Vital Signs,Non-Invasive BP,Non-Invasive BP Mean,55
          3,10,0,Vital Signs,Respiratory Rate,Respiratory Rate,15
          3,20,0,Vital Signs,Respiratory Rate,Respiratory Rate,50
          3,10,0,Vital Signs,Heart Rate,Heart Rate,88.5
    expect:
      format: csv
      rows: |
        patientunitstayid,oasis,gcs_score,urineoutput_score,heart_rate_score,resp_rate_score,temp_score,mbp_score,gcs_measured,resp_rate_measured
        1,62,10,10,6,1,6,0,1,1
        2,16,3,5,0,0,0,2,1,0
        3,0,0,0,0,0,0,0,0,1
        4,0,0,0,0,0,0,0,0,0
