unit_tests:
  # Admission 9 has no stay and is not ranked. Admissions 2 and 3 tie, as do stays 1 and 2. Stay 4 has no entry time and
  # ranks first. Stay 1 passes one clock hour in a minute, stay 2 none in 59 s, and stay 3 three, for 0.125 days.
  # Admission 1 passes midnight in 20 minutes. Stay 7 has no admission and stay 8 no patient. Stay 9 is another
  # patient's.
  - name: icustay_detail_ranks_and_counts_boundaries
    model: icustay_detail
    overrides: {vars: {definitions: mimic-code}}
    given:
      - input: ref('stg_patients')
        format: csv
        rows: |
          subject_id,anchor_age,anchor_year
          1,50,2150
          3,50,2150
      - input: ref('stg_admissions')
        format: csv
        rows: |
          subject_id,hadm_id,admittime,dischtime
          1,9,2149-01-01 00:00:00,2149-01-02 00:00:00
          1,1,2150-01-01 23:50:00,2150-01-02 00:10:00
          1,2,2151-01-01 00:00:00,2151-01-01 23:59:00
          1,3,2151-01-01 00:00:00,
          1,4,2152-12-31 00:00:00,2153-01-03 00:00:00
          2,5,2150-01-01 00:00:00,
          3,6,2153-01-01 00:00:00,
      - input: ref('stg_icustays')
        format: csv
        rows: |
          subject_id,hadm_id,stay_id,intime,outtime
          1,1,1,2150-01-02 10:59:00,2150-01-02 11:00:00
          1,1,2,2150-01-02 10:59:00,2150-01-02 10:59:59
          1,1,3,2150-01-02 12:00:00,2150-01-02 15:59:00
          1,1,4,,2150-01-02 15:00:00
          1,2,5,2151-01-01 10:00:00,2151-01-02 10:00:00
          1,3,6,2151-01-01 10:00:00,
          1,8,7,2151-01-01 10:00:00,
          2,5,8,2151-01-01 10:00:00,
          3,6,9,2153-01-01 10:00:00,
          1,4,10,2153-01-01 10:00:00,
    expect:
      format: csv
      rows: |
        stay_id,admission_age,los_hospital,hospstay_seq,first_hosp_stay,los_icu,icustay_seq,first_icu_stay
        1,50,1,1,true,0.04,2,false
        2,50,1,1,true,0,2,false
        3,50,1,1,true,0.13,3,false
        4,50,1,1,true,,1,true
        5,51,0,2,false,1,1,true
        6,51,,2,false,,1,true
        9,53,,1,true,,1,true
        10,52,3,3,false,,1,true

  # Admitted 365 days into a year of 365.242.
  - name: icustay_detail_keeps_the_fraction_of_age
    model: icustay_detail
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('stg_patients')
        format: csv
        rows: |
          subject_id,anchor_age,anchor_year
          1,50,2150
      - input: ref('stg_admissions')
        format: csv
        rows: |
          subject_id,hadm_id,admittime
          1,1,2151-01-01 00:00:00
      - input: ref('stg_icustays')
        format: csv
        rows: |
          subject_id,hadm_id,stay_id
          1,1,1
    expect:
      rows:
        - {stay_id: 1, admission_age: 50.999337425597275}
