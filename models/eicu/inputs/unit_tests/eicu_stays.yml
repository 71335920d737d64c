unit_tests:
  # An age above 89 is 91; a stay cannot end before it starts.
  - name: eicu_stays_reads_age_and_sex
    model: eicu_stays
    given:
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid,age,gender,unitdischargeoffset
          1,> 89,Female,90
          2,89,Male,0
          3,,Unknown,-5
    expect:
      format: csv
      rows: |
        stay_id,age,gender,intime,outtime
        1,91,F,2000-01-01 00:00:00,2000-01-01 01:30:00
        2,89,M,2000-01-01 00:00:00,2000-01-01 00:00:00
        3,,,2000-01-01 00:00:00,2000-01-01 00:00:00
