unit_tests:
  # Patient 1 returns to the ICU after exactly 48 hours and dies there. Patient 2 returns to hospital after exactly 30
  # days. Patients 3 and 4 die on days 28 and 29, and the death of patient 5 is dated before the stay.
  # Patient 6 is not followed.
  - name: outcomes_on_their_horizons
    model: outcomes
    given:
      - input: ref('follow_up')
        format: csv
        rows: |
          stay_id,entry_date,death_date,is_followed
          10,2150-01-01,2150-01-06,true
          11,2150-01-04,2150-01-06,true
          2,2150-01-01,,true
          3,2150-01-01,2150-01-29,true
          4,2150-01-01,2150-01-30,true
          5,2150-01-01,2149-12-31,true
          6,2150-01-01,2150-01-29,false
      - input: ref('admission_ends')
        format: csv
        rows: |
          subject_id,hadm_id,admittime,dischtime,endtime,died_in_hospital
          1,1,2150-01-01 00:00:00,2150-01-06 00:00:00,2150-01-06 00:00:00,true
          2,2,2150-01-01 00:00:00,2150-01-01 12:00:00,2150-01-01 12:00:00,false
          2,20,2150-01-31 12:00:00,2150-01-31 20:00:00,2150-01-31 20:00:00,false
          3,3,2150-01-01 00:00:00,2150-01-03 00:00:00,2150-01-03 00:00:00,false
          4,4,2150-01-01 00:00:00,2150-01-03 00:00:00,2150-01-03 00:00:00,false
          5,5,2150-01-01 00:00:00,2150-01-03 00:00:00,2150-01-03 00:00:00,false
          6,6,2150-01-01 00:00:00,2150-01-03 00:00:00,2150-01-03 00:00:00,false
      - input: ref('stays')
        format: csv
        rows: |
          subject_id,hadm_id,stay_id,intime,outtime
          1,1,10,2150-01-01 08:00:00,2150-01-02 08:00:00
          1,1,11,2150-01-04 08:00:00,2150-01-06 00:00:00
          2,2,2,2150-01-01 01:00:00,2150-01-01 10:00:00
          3,3,3,2150-01-01 23:00:00,2150-01-02 08:00:00
          4,4,4,2150-01-01 23:00:00,2150-01-02 08:00:00
          5,5,5,2150-01-01 08:00:00,2150-01-02 08:00:00
          6,6,6,2150-01-01 08:00:00,2150-01-02 08:00:00
      - input: ref('icu_readmissions')
        format: csv
        rows: |
          stay_id,icu_readmission_48h
          10,1
          11,0
          2,0
          3,0
          4,0
          5,0
          6,0
    expect:
      format: csv
      rows: |
        stay_id,icu_mortality,hospital_mortality,mortality_28d,survival_days,death_conflict,icu_readmission_48h,hospital_readmission_30d
        10,0,1,1,5,0,1,
        11,1,1,1,2,0,,
        2,0,0,0,365,0,0,1
        3,0,0,1,28,0,0,0
        4,0,0,0,29,0,0,0
        5,0,0,,,1,0,0
        6,0,0,,,0,0,0
