unit_tests:
  # Stay 2 follows stay 1 directly, and stay 3 follows it after exactly 48 hours and ends in death. Stay 4 has no status.
  - name: eicu_outcomes_follow_the_discharge_status
    model: eicu_outcomes
    given:
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid,patienthealthsystemstayid,hospitaladmitoffset,unitdischargeoffset,unitdischargestatus,hospitaldischargeoffset,hospitaldischargestatus
          1,1,-60,600,Alive,4200,Expired
          2,1,-660,600,Alive,3600,Expired
          3,1,-4140,100,Expired,120,Expired
          4,2,0,600,,900,
      - input: ref('eicu_common_icu_readmissions')
        format: csv
        rows: |
          stay_id,icu_readmission_hours,icu_readmission_48h
          1,48,1
          2,48,1
          3,,0
          4,,0
    expect:
      format: csv
      rows: |
        patientunitstayid,icu_mortality,hospital_mortality,death_offset,icu_readmission_hours,icu_readmission_48h
        1,0,1,4200,48,1
        2,0,1,3600,48,1
        3,1,1,100,,
        4,,,,,0
