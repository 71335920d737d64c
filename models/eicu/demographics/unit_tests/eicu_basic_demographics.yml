unit_tests:
  # Female is 2. The fraction of an hour is dropped, also from a negative length (4).
  - name: eicu_basic_demographics_codes_each_stay
    model: eicu_basic_demographics
    given:
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid,gender,age,hospitaldischargestatus,unitdischargeoffset
          1,Female,> 89,Alive,119
          2,Male,40,Expired,120
          3,Other,,,59
          4,,18,Alive,-61
    expect:
      format: csv
      rows: |
        patientunitstayid,age,gender,hosp_mortality,icu_los_hours
        1,> 89,2,0,1
        2,40,1,1,2
        3,,,,0
        4,18,,0,-1
