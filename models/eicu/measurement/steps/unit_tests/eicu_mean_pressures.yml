unit_tests:
  # 1: nurses' readings at one time are averaged, and hide the monitors in their hour, which includes its end.
  # 2: an invalid nursing value hides nothing.
  - name: eicu_mean_pressures_prefers_nurses_to_monitors
    model: eicu_mean_pressures
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          patientunitstayid,chartoffset,category,label,name,valuenum
          1,60,Vital Signs,Invasive BP,Invasive BP Mean,70
          1,60,Vital Signs,Non-Invasive BP,Non-Invasive BP Mean,80
          1,60,Vital Signs,Heart Rate,Heart Rate,120
          2,30,Vital Signs,Invasive BP,Invasive BP Mean,0
      - input: ref('eicu_monitored_pressures')
        format: csv
        rows: |
          stay_id,hour_end,charttime,mean_pressure
          1,2000-01-01 00:00:00,2000-01-01 00:00:00,65
          1,2000-01-01 01:00:00,2000-01-01 01:00:00,40
          1,2000-01-01 02:00:00,2000-01-01 01:01:00,50
          2,2000-01-01 01:00:00,2000-01-01 00:40:00,110
    expect:
      format: csv
      rows: |
        stay_id,charttime,mean_pressure
        1,2000-01-01 00:00:00,65
        1,2000-01-01 01:00:00,75
        1,2000-01-01 01:01:00,50
        2,2000-01-01 00:40:00,110
