unit_tests:
  # Patient 1 returns to the ICU after exactly 48 hours and dies there. Patient 2 returns to hospital after exactly 30
  # days. Patients 3 and 4 die on days 28 and 29, and the death of patient 5 is dated before the stay.
  - name: outcomes_on_their_horizons
    model: outcomes
    given:
      - input: ref('stg_patients')
        format: csv
        rows: |
          subject_id,dod
          1,
          2,
          3,2150-01-29
          4,2150-01-30
          5,2149-12-31
      - input: ref('stg_admissions')
        format: csv
        rows: |
          subject_id,hadm_id,admittime,dischtime,deathtime,hospital_expire_flag
          1,1,2150-01-01 00:00:00,2150-01-06 00:00:00,2150-01-06 00:00:00,1
          2,2,2150-01-01 00:00:00,2150-01-01 12:00:00,,0
          2,20,2150-01-31 12:00:00,2150-01-31 20:00:00,,0
          3,3,2150-01-01 00:00:00,2150-01-03 00:00:00,,0
          4,4,2150-01-01 00:00:00,2150-01-03 00:00:00,,0
          5,5,2150-01-01 00:00:00,2150-01-03 00:00:00,,0
      - input: ref('stg_icustays')
        format: csv
        rows: |
          subject_id,hadm_id,stay_id,intime,outtime
          1,1,10,2150-01-01 08:00:00,2150-01-02 08:00:00
          1,1,11,2150-01-04 08:00:00,2150-01-06 00:00:00
          2,2,2,2150-01-01 01:00:00,2150-01-01 10:00:00
          3,3,3,2150-01-01 23:00:00,2150-01-02 08:00:00
          4,4,4,2150-01-01 23:00:00,2150-01-02 08:00:00
          5,5,5,2150-01-01 08:00:00,2150-01-02 08:00:00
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
