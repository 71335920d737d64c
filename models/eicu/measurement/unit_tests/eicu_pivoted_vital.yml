unit_tests:
  # Each measure is on its lower limit at minute 1 and its upper at 2. Values just outside leave an empty row at 3.
  - name: eicu_pivoted_vital_limits_each_measure
    model: eicu_pivoted_vital
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          chartoffset,category,label,name,valuenum
          1,Vital Signs,Heart Rate,Heart Rate,25
          2,Vital Signs,Heart Rate,Heart Rate,225
          3,Vital Signs,Heart Rate,Heart Rate,24.99
          3,Vital Signs,Heart Rate,Heart Rate,225.01
          1,Vital Signs,Respiratory Rate,Respiratory Rate,0
          2,Vital Signs,Respiratory Rate,Respiratory Rate,60
          3,Vital Signs,Respiratory Rate,Respiratory Rate,-0.01
          3,Vital Signs,Respiratory Rate,Respiratory Rate,60.01
          1,Vital Signs,O2 Saturation,O2 Saturation,0
          2,Vital Signs,O2 Saturation,O2 Saturation,100
          3,Vital Signs,O2 Saturation,O2 Saturation,-0.01
          3,Vital Signs,O2 Saturation,O2 Saturation,100.01
          1,Vital Signs,Non-Invasive BP,Non-Invasive BP Systolic,25
          2,Vital Signs,Non-Invasive BP,Non-Invasive BP Systolic,250
          3,Vital Signs,Non-Invasive BP,Non-Invasive BP Systolic,24.99
          3,Vital Signs,Non-Invasive BP,Non-Invasive BP Systolic,250.01
          1,Vital Signs,Non-Invasive BP,Non-Invasive BP Diastolic,1
          2,Vital Signs,Non-Invasive BP,Non-Invasive BP Diastolic,200
          3,Vital Signs,Non-Invasive BP,Non-Invasive BP Diastolic,0.99
          3,Vital Signs,Non-Invasive BP,Non-Invasive BP Diastolic,200.01
          1,Vital Signs,Non-Invasive BP,Non-Invasive BP Mean,1
          2,Vital Signs,Non-Invasive BP,Non-Invasive BP Mean,250
          3,Vital Signs,Non-Invasive BP,Non-Invasive BP Mean,0.99
          3,Vital Signs,Non-Invasive BP,Non-Invasive BP Mean,250.01
          1,Vital Signs,Temperature,Temperature (C),25
          2,Vital Signs,Temperature,Temperature (C),46
          3,Vital Signs,Temperature,Temperature (C),24.99
          3,Vital Signs,Temperature,Temperature (C),46.01
          1,Vital Signs,Invasive BP,Invasive BP Systolic,1
          2,Vital Signs,Invasive BP,Invasive BP Systolic,300
          3,Vital Signs,Invasive BP,Invasive BP Systolic,0.99
          3,Vital Signs,Invasive BP,Invasive BP Systolic,300.01
          1,Vital Signs,Invasive BP,Invasive BP Diastolic,1
          2,Vital Signs,Invasive BP,Invasive BP Diastolic,200
          3,Vital Signs,Invasive BP,Invasive BP Diastolic,0.99
          3,Vital Signs,Invasive BP,Invasive BP Diastolic,200.01
          1,Vital Signs,Invasive BP,Invasive BP Mean,1
          2,Vital Signs,Invasive BP,Invasive BP Mean,250
          3,Vital Signs,Invasive BP,Invasive BP Mean,0.99
          3,Vital Signs,Invasive BP,Invasive BP Mean,250.01
    expect:
      format: csv
      rows: |
        chartoffset,heartrate,respiratoryrate,spo2,nibp_systolic,nibp_diastolic,nibp_mean,temperature,ibp_systolic,ibp_diastolic,ibp_mean
        1,25,0,0,25,1,1,25,1,1,1
        2,225,60,100,250,200,250,46,300,200,250
        3,,,,,,,,,,

  # By minute. 1: valid values are averaged, and another entry time is another row. 2: text for a number makes no row.
  # 3: the last text in byte order is kept. 4: three labels give the invasive mean. 5: the name must fit the label.
  - name: eicu_pivoted_vital_averages_each_entry
    model: eicu_pivoted_vital
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          chartoffset,entryoffset,category,label,name,value,valuenum
          1,0,Vital Signs,Heart Rate,Heart Rate,80,80
          1,0,Scores,Heart Rate,Heart Rate,91,91
          1,0,Vital Signs,Heart Rate,Heart Rate,300,300
          1,5,Vital Signs,Heart Rate,Heart Rate,60,60
          2,0,Vital Signs,Heart Rate,Heart Rate,paced,
          3,0,Vital Signs,Temperature,Temperature Location,TYMPANIC,
          3,0,Vital Signs,Temperature,Temperature Location,oral,
          4,0,Vital Signs,Invasive BP,Invasive BP Mean,60,60
          4,0,Other Vital Signs and Infusions,MAP (mmHg),Value,70,70
          4,0,Other Vital Signs and Infusions,Arterial Line MAP (mmHg),Value,110,110
          5,0,Vital Signs,Temperature,Temperature (F),40,40
    expect:
      format: csv
      rows: |
        chartoffset,entryoffset,heartrate,temperaturelocation,ibp_mean
        1,0,85.5,,
        1,5,60,,
        3,0,,oral,
        4,0,,,80
