unit_tests:
  # Stay 1: a heart rate counts without a value.
  # 2: a heart rate exactly a calendar month before entry is ignored, and one a second later is not (February is short).
  # 3 and 4: the same for a month after exit. 5 has no exit time, and 6 no heart rate.
  - name: urine_starts_need_monitoring
    model: urine_starts
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_icustays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2150-01-01 10:00:00,2150-01-03 10:00:00
          2,2150-03-31 10:00:00,2150-04-02 10:00:00
          3,2150-01-01 10:00:00,2150-01-31 10:00:00
          4,2150-01-01 10:00:00,2150-01-31 10:00:00
          5,2150-01-01 10:00:00,
          6,2150-01-01 10:00:00,2150-01-03 10:00:00
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          stay_id,charttime,itemid,valuenum
          1,2150-01-01 10:30:00,220045,
          1,2150-01-01 11:00:00,220045,80
          2,2150-02-28 10:00:00,220045,80
          2,2150-02-28 10:00:01,220045,80
          3,2150-02-28 10:00:00,220045,80
          4,2150-02-28 09:59:59,220045,80
          5,2150-01-01 11:00:00,220045,80
          6,2150-01-01 11:00:00,220050,120
      - input: ref('urine_output')
        format: csv
        rows: |
          stay_id,charttime
          1,2150-01-01 12:00:00
          1,2150-01-01 12:01:00
          2,2150-03-31 12:00:00
          3,2150-01-01 12:00:00
          4,2150-01-01 12:00:00
          5,2150-01-01 12:00:00
          6,2150-01-01 12:00:00
    expect:
      format: csv
      rows: |
        stay_id,starttime
        1,2150-01-01 10:30:00
        2,2150-02-28 10:00:01
        4,2150-02-28 09:59:59
