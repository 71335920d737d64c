unit_tests:
  # 1: minute 1440 and a week before admission count, 1441 does not. 2: a revised result counts too. 3: no results.
  - name: eicu_labsfirstday_has_no_start
    model: eicu_labsfirstday
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_lab_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid
          1
          2
          3
      - input: ref('eicu_common_first_days')
        format: csv
        rows: |
          stay_id,window_start,window_end
          1,1999-12-31 18:00:00,2000-01-02 00:00:00
          2,1999-12-31 18:00:00,2000-01-02 00:00:00
          3,1999-12-31 18:00:00,2000-01-02 00:00:00
      - input: ref('stg_eicu_lab')
        format: csv
        rows: |
          patientunitstayid,labresultoffset,labresultrevisedoffset,labname,valuenum
          1,-10080,0,sodium,120
          1,1440,1500,sodium,150
          1,1441,1500,sodium,160
          2,60,70,sodium,130
          2,60,80,sodium,140
    expect:
      format: csv
      rows: |
        patientunitstayid,sodium_min,sodium_max
        1,120,150
        2,130,140
        3,,

  # Stay 1 has each test on its ceiling and just above; bilirubin has no ceiling. Stay 2 has each at 0.
  - name: eicu_labsfirstday_limits_each_test
    model: eicu_labsfirstday
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_lab_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid
          1
          2
      - input: ref('eicu_common_first_days')
        format: csv
        rows: |
          stay_id,window_start,window_end
          1,1999-12-31 18:00:00,2000-01-02 00:00:00
          2,1999-12-31 18:00:00,2000-01-02 00:00:00
      - input: ref('stg_eicu_lab')
        format: csv
        rows: |
          patientunitstayid,labresultoffset,labname,valuenum
          1,0,anion gap,10000
          1,0,anion gap,10000.1
          2,0,anion gap,0
          1,0,albumin,10
          1,0,albumin,10.1
          2,0,albumin,0
          1,0,-bands,100
          1,0,-bands,100.1
          2,0,-bands,0
          1,0,bicarbonate,10000
          1,0,bicarbonate,10000.1
          2,0,bicarbonate,0
          1,0,HCO3,10000
          1,0,HCO3,10000.1
          2,0,HCO3,0
          1,0,total bilirubin,99999
          2,0,total bilirubin,0
          1,0,creatinine,150
          1,0,creatinine,150.1
          2,0,creatinine,0
          1,0,chloride,10000
          1,0,chloride,10000.1
          2,0,chloride,0
          1,0,glucose,10000
          1,0,glucose,10000.1
          2,0,glucose,0
          1,0,Hct,100
          1,0,Hct,100.1
          2,0,Hct,0
          1,0,Hgb,50
          1,0,Hgb,50.1
          2,0,Hgb,0
          1,0,lactate,50
          1,0,lactate,50.1
          2,0,lactate,0
          1,0,platelets x 1000,10000
          1,0,platelets x 1000,10000.1
          2,0,platelets x 1000,0
          1,0,potassium,30
          1,0,potassium,30.1
          2,0,potassium,0
          1,0,PTT,150
          1,0,PTT,150.1
          2,0,PTT,0
          1,0,PT - INR,50
          1,0,PT - INR,50.1
          2,0,PT - INR,0
          1,0,PT,150
          1,0,PT,150.1
          2,0,PT,0
          1,0,sodium,200
          1,0,sodium,200.1
          2,0,sodium,0
          1,0,BUN,300
          1,0,BUN,300.1
          2,0,BUN,0
          1,0,WBC x 1000,1000
          1,0,WBC x 1000,1000.1
          2,0,WBC x 1000,0
    expect:
      format: csv
      rows: |
        patientunitstayid,aniongap_max,albumin_max,bands_max,bicarbonate_max,hco3_max,bilirubin_max,creatinine_max,chloride_max,glucose_max,hematocrit_max,hemoglobin_max,lactate_max,platelet_max,potassium_max,ptt_max,inr_max,pt_max,sodium_max,bun_max,wbc_max
        1,10000,10,100,10000,10000,99999,150,10000,10000,100,50,50,10000,30,150,50,150,200,300,1000
        2,,,,,,,,,,,,,,,,,,,,
