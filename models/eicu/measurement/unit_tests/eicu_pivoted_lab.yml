unit_tests:
  # By draw time. 1: the later revision wins. 2, 3: unless it is out of range or empty.
  # 4, 5: or contradicts itself, even with a value out of range. 6: a repeat, or an empty twin, is no contradiction.
  # 7: a revision without a time makes no row. 8: each glucose is revised on its own, and the higher is kept.
  - name: eicu_pivoted_lab_keeps_the_latest_valid_revision
    model: eicu_pivoted_lab
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_lab_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_lab')
        format: csv
        rows: |
          patientunitstayid,labresultoffset,labresultrevisedoffset,labname,valuenum
          1,1,10,sodium,150
          1,1,20,sodium,140
          1,2,10,sodium,150
          1,2,20,sodium,300
          1,3,10,sodium,150
          1,3,20,sodium,
          1,4,10,sodium,130
          1,4,20,sodium,140
          1,4,20,sodium,141
          1,5,10,sodium,130
          1,5,20,sodium,140
          1,5,20,sodium,300
          1,6,10,sodium,140
          1,6,10,sodium,140
          1,6,10,sodium,
          1,7,,sodium,140
          1,8,10,glucose,300
          1,8,20,glucose,200
          1,8,30,bedside glucose,100
    expect:
      format: csv
      rows: |
        chartoffset,sodium,glucose
        1,140,
        2,150,
        3,150,
        4,130,
        5,130,
        6,140,
        8,,200

  # Each test has its lowest valid result at minute 1 and its highest at 2. Those at 3 and 4 are just outside.
  - name: eicu_pivoted_lab_limits_each_test
    model: eicu_pivoted_lab
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_lab_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_lab')
        format: csv
        rows: |
          labresultoffset,labresultrevisedoffset,labname,valuenum
          1,0,albumin,0.5
          2,0,albumin,6.5
          3,0,albumin,0.49
          4,0,albumin,6.51
          1,0,total bilirubin,0.2
          2,0,total bilirubin,70.175
          3,0,total bilirubin,0.19
          4,0,total bilirubin,70.185
          1,0,BUN,1
          2,0,BUN,280
          3,0,BUN,0.99
          4,0,BUN,280.01
          1,0,calcium,0.01
          2,0,calcium,9999
          3,0,calcium,0
          4,0,calcium,9999.01
          1,0,chloride,0.01
          2,0,chloride,9999
          3,0,chloride,0
          4,0,chloride,9999.01
          1,0,creatinine,0.1
          2,0,creatinine,28.28
          3,0,creatinine,0.09
          4,0,creatinine,28.29
          1,0,glucose,25
          2,0,glucose,1500
          3,0,glucose,24.99
          4,0,glucose,1500.01
          1,0,bicarbonate,0
          2,0,bicarbonate,9999
          3,0,bicarbonate,-0.01
          4,0,bicarbonate,9999.01
          1,0,Total CO2,0
          2,0,Total CO2,9999
          3,0,Total CO2,-0.01
          4,0,Total CO2,9999.01
          1,0,Hct,5
          2,0,Hct,75
          3,0,Hct,4.99
          4,0,Hct,75.01
          1,0,Hgb,0.01
          2,0,Hgb,9999
          3,0,Hgb,0
          4,0,Hgb,9999.01
          1,0,PT - INR,0.5
          2,0,PT - INR,15
          3,0,PT - INR,0.49
          4,0,PT - INR,15.01
          1,0,lactate,0.1
          2,0,lactate,30
          3,0,lactate,0.09
          4,0,lactate,30.01
          1,0,platelets x 1000,0.01
          2,0,platelets x 1000,9999
          3,0,platelets x 1000,0
          4,0,platelets x 1000,9999.01
          1,0,potassium,0.05
          2,0,potassium,12
          3,0,potassium,0.04
          4,0,potassium,12.01
          1,0,PTT,0.01
          2,0,PTT,500
          3,0,PTT,0
          4,0,PTT,500.01
          1,0,sodium,90
          2,0,sodium,215
          3,0,sodium,89.99
          4,0,sodium,215.01
          1,0,WBC x 1000,0.01
          2,0,WBC x 1000,100
          3,0,WBC x 1000,0
          4,0,WBC x 1000,100.01
          1,0,-bands,0
          2,0,-bands,100
          3,0,-bands,-0.01
          4,0,-bands,100.01
          1,0,ALT (SGPT),0.01
          2,0,ALT (SGPT),99999
          3,0,ALT (SGPT),0
          1,0,AST (SGOT),0.01
          2,0,AST (SGOT),99999
          3,0,AST (SGOT),0
          1,0,alkaline phos.,0.01
          2,0,alkaline phos.,99999
          3,0,alkaline phos.,0
    expect:
      format: csv
      rows: |
        chartoffset,albumin,bilirubin,bun,calcium,chloride,creatinine,glucose,bicarbonate,totalco2,hematocrit,hemoglobin,inr,lactate,platelets,potassium,ptt,sodium,wbc,bands,alt,ast,alp
        1,0.5,0.2,1,0.01,0.01,0.1,25,0,0,5,0.01,0.5,0.1,0.01,0.05,0.01,90,0.01,0,0.01,0.01,0.01
        2,6.5,70.175,280,9999,9999,28.28,1500,9999,9999,75,9999,15,30,9999,12,500,215,100,100,99999,99999,99999
