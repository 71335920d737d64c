unit_tests:
  # 1: version IV is taken, not IVa, and 119 minutes are 1 hour. 2: the sentinel stays, and the hospital is not
  # listed.
  # 3: only IVa, and neither gender nor outcome is known.
  - name: eicu_icustay_detail_codes_each_stay
    model: eicu_icustay_detail
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid,hospitalid,gender,age,hospitaldischargestatus,unitdischargeoffset
          1,10,Female,> 89,Alive,119
          2,11,Male,40,Expired,120
          3,10,Unknown,,,59
      - input: ref('stg_eicu_hospital')
        format: csv
        rows: |
          hospitalid,region
          10,West
      - input: ref('stg_eicu_apachepatientresult')
        format: csv
        rows: |
          patientunitstayid,apacheversion,apachescore
          1,IV,50
          1,IVa,60
          2,IV,-1
          3,IVa,70
    expect:
      format: csv
      rows: |
        patientunitstayid,region,unitadmitoffset,apache_iv,age,hosp_mort,gender,icu_los_hours
        1,West,0,50,> 89,0,0,1
        2,,0,-1,40,1,1,2
        3,West,0,,,,,0
