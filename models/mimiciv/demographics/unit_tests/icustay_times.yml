unit_tests:
  # Stay 1: an empty heart rate and one after the stay both count, and a blood pressure does not. Stay 2 has none.
  - name: icustay_times_span_all_heart_rates
    model: icustay_times
    given:
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_icustays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2150-01-01 10:00:00,2150-01-01 20:00:00
          2,2150-01-01 10:00:00,2150-01-01 20:00:00
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          stay_id,charttime,itemid,valuenum
          1,2150-01-01 08:00:00,220050,120
          1,2150-01-01 09:20:00,220045,
          1,2150-01-01 12:00:00,220045,80
          1,2150-01-03 13:05:00,220045,999
    expect:
      format: csv
      rows: |
        stay_id,intime_hr,outtime_hr
        1,2150-01-01 09:20:00,2150-01-03 13:05:00
        2,,
