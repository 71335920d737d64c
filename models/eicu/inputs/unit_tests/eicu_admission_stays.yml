unit_tests:
  # Stay 2 follows stay 1 directly, and stay 3 follows it after exactly 48 hours. Stay 4 is of another admission.
  - name: eicu_admission_stays_share_the_admissions_clock
    model: eicu_admission_stays
    given:
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid,patienthealthsystemstayid,hospitaladmitoffset,unitdischargeoffset
          1,1,-60,600
          2,1,-660,600
          3,1,-4140,100
          4,2,0,600
    expect:
      format: csv
      rows: |
        hadm_id,stay_id,intime,outtime
        1,1,2000-01-01 01:00:00,2000-01-01 11:00:00
        1,2,2000-01-01 11:00:00,2000-01-01 21:00:00
        1,3,2000-01-03 21:00:00,2000-01-03 22:40:00
        2,4,2000-01-01 00:00:00,2000-01-01 10:00:00
