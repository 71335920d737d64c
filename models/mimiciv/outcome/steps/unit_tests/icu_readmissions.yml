unit_tests:
  # Stay 10 is followed after exactly 48 hours, stay 20 directly, and stay 21 a quarter of an hour too late.
  - name: icu_readmissions_on_their_limits
    model: icu_readmissions
    given:
      - input: ref('admission_stays')
        format: csv
        rows: |
          hadm_id,stay_id,intime,outtime
          1,10,2150-01-01 08:00:00,2150-01-02 08:00:00
          1,11,2150-01-04 08:00:00,2150-01-06 00:00:00
          2,20,2150-01-01 01:00:00,2150-01-01 11:00:00
          2,21,2150-01-01 11:00:00,2150-01-01 21:00:00
          2,22,2150-01-03 21:15:00,2150-01-03 23:00:00
    expect:
      format: csv
      rows: |
        stay_id,icu_readmission_hours,icu_readmission,icu_readmission_48h
        10,48,1,1
        11,,0,0
        20,0,1,1
        21,48.25,1,0
        22,,0,0
