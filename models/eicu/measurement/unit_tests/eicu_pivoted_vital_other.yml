unit_tests:
  # Each measure is on its lower limit at minute 1 and its upper at 2. Values just outside leave an empty row at 3.
  - name: eicu_pivoted_vital_other_limits_each_measure
    model: eicu_pivoted_vital_other
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          chartoffset,category,label,name,valuenum
          1,Vital Signs,PA,PA Systolic,0
          2,Vital Signs,PA,PA Systolic,1000
          3,Vital Signs,PA,PA Systolic,-0.01
          3,Vital Signs,PA,PA Systolic,1000.01
          1,Vital Signs,PA,PA Diastolic,0
          2,Vital Signs,PA,PA Diastolic,1000
          3,Vital Signs,PA,PA Diastolic,-0.01
          3,Vital Signs,PA,PA Diastolic,1000.01
          1,Vital Signs,PA,PA Mean,0
          2,Vital Signs,PA,PA Mean,1000
          3,Vital Signs,PA,PA Mean,-0.01
          3,Vital Signs,PA,PA Mean,1000.01
          1,Vital Signs,SV,SV,0
          2,Vital Signs,SV,SV,1000
          3,Vital Signs,SV,SV,-0.01
          3,Vital Signs,SV,SV,1000.01
          1,Vital Signs,CO,CO,0
          2,Vital Signs,CO,CO,1000
          3,Vital Signs,CO,CO,-0.01
          3,Vital Signs,CO,CO,1000.01
          1,Vital Signs,SVR,SVR,0
          2,Vital Signs,SVR,SVR,1000
          3,Vital Signs,SVR,SVR,-0.01
          3,Vital Signs,SVR,SVR,1000.01
          1,Vital Signs,ICP,ICP,0
          2,Vital Signs,ICP,ICP,1000
          3,Vital Signs,ICP,ICP,-0.01
          3,Vital Signs,ICP,ICP,1000.01
          1,Vital Signs,CI,CI,0
          2,Vital Signs,CI,CI,1000
          3,Vital Signs,CI,CI,-0.01
          3,Vital Signs,CI,CI,1000.01
          1,Vital Signs,SVRI,SVRI,0
          2,Vital Signs,SVRI,SVRI,1000
          3,Vital Signs,SVRI,SVRI,-0.01
          3,Vital Signs,SVRI,SVRI,1000.01
          1,Vital Signs,CPP,CPP,0
          2,Vital Signs,CPP,CPP,1000
          3,Vital Signs,CPP,CPP,-0.01
          3,Vital Signs,CPP,CPP,1000.01
          1,Vital Signs,SVO2,SVO2,0
          2,Vital Signs,SVO2,SVO2,1000
          3,Vital Signs,SVO2,SVO2,-0.01
          3,Vital Signs,SVO2,SVO2,1000.01
          1,Vital Signs,PAOP,PAOP,0
          2,Vital Signs,PAOP,PAOP,1000
          3,Vital Signs,PAOP,PAOP,-0.01
          3,Vital Signs,PAOP,PAOP,1000.01
          1,Vital Signs,PVR,PVR,0
          2,Vital Signs,PVR,PVR,1000
          3,Vital Signs,PVR,PVR,-0.01
          3,Vital Signs,PVR,PVR,1000.01
          1,Vital Signs,PVRI,PVRI,0
          2,Vital Signs,PVRI,PVRI,1000
          3,Vital Signs,PVRI,PVRI,-0.01
          3,Vital Signs,PVRI,PVRI,1000.01
          1,Vital Signs,IAP,IAP,0
          2,Vital Signs,IAP,IAP,1000
          3,Vital Signs,IAP,IAP,-0.01
          3,Vital Signs,IAP,IAP,1000.01
    expect:
      format: csv
      rows: |
        chartoffset,pasystolic,padiastolic,pamean,sv,co,svr,icp,ci,svri,cpp,svo2,paop,pvr,pvri,iap
        1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
        2,1000,1000,1000,1000,1000,1000,1000,1000,1000,1000,1000,1000,1000,1000,1000
        3,,,,,,,,,,,,,,,

  # Values are averaged (minute 1). Another category (2) or text (3) makes no row.
  - name: eicu_pivoted_vital_other_reads_only_vital_signs
    model: eicu_pivoted_vital_other
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          chartoffset,entryoffset,category,label,name,value,valuenum
          1,0,Vital Signs,ICP,ICP,10,10
          1,0,Vital Signs,ICP,ICP,15,15
          2,0,Other Vital Signs and Infusions,ICP,ICP,10,10
          3,0,Vital Signs,ICP,ICP,high,
    expect:
      format: csv
      rows: |
        chartoffset,icp
        1,12.5
