unit_tests:
  # 1: an hour includes its end. 2: both monitors are averaged over the hour, from 20 to 250 mmHg.
  - name: eicu_monitored_pressures_are_hourly_means
    model: eicu_monitored_pressures
    given:
      - input: ref('stg_eicu_vitalperiodic')
        format: csv
        rows: |
          patientunitstayid,observationoffset,systemicmean
          1,0,65
          1,1,40
          1,61,50
          2,5,-45
          2,10,19
          2,15,20
          2,20,250
          2,55,251
      - input: ref('stg_eicu_vitalaperiodic')
        format: csv
        rows: |
          patientunitstayid,observationoffset,noninvasivemean
          1,60,44
          2,40,60
    expect:
      format: csv
      rows: |
        stay_id,charttime,mean_pressure
        1,2000-01-01 00:00:00,65
        1,2000-01-01 01:00:00,42
        1,2000-01-01 01:01:00,50
        2,2000-01-01 00:40:00,110
