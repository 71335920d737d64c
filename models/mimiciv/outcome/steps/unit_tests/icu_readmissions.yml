unit_tests:
  # Stay 10 is followed after exactly 48 hours. Stay 20 moves straight on to 21, which is followed a quarter of an hour
  # too late. Stay 30 goes through a step-down unit and back, 40 is a recorded transfer, and 51 has no times.
  - name: icu_readmissions_on_their_limits
    model: icu_readmissions
    given:
      - input: ref('admission_stays')
        format: csv
        rows: |
          hadm_id,stay_id,intime,outtime,is_icu,is_direct_transfer
          1,10,2150-01-01 08:00:00,2150-01-02 08:00:00,true,false
          1,11,2150-01-04 08:00:00,2150-01-06 00:00:00,true,false
          2,20,2150-01-01 01:00:00,2150-01-01 11:00:00,true,false
          2,21,2150-01-01 11:00:00,2150-01-01 21:00:00,true,false
          2,22,2150-01-03 21:15:00,2150-01-03 23:00:00,true,false
          3,30,2150-01-01 00:00:00,2150-01-02 00:00:00,true,false
          3,31,2150-01-02 00:00:00,2150-01-03 00:00:00,false,false
          3,32,2150-01-03 00:00:00,2150-01-04 00:00:00,true,false
          4,40,2150-01-01 00:00:00,2150-01-02 00:00:00,true,false
          4,41,2150-01-02 00:05:00,2150-01-03 00:00:00,true,true
          5,50,2150-01-01 00:00:00,2150-01-02 00:00:00,true,false
          5,51,,,true,false
    expect:
      format: csv
      rows: |
        stay_id,icu_readmission_hours,icu_readmission,icu_readmission_48h
        10,48,1,1
        11,,0,0
        20,48.25,1,0
        21,48.25,1,0
        22,,0,0
        30,24,1,1
        31,,0,0
        32,,0,0
        40,,0,0
        41,,0,0
        50,,,
        51,,,
