unit_tests:
  # Stay 1: a weight holds after its start and up to its end, across midnight, and a weight of 0 is none.
  # 2: a heart rate exactly a calendar month before entry is ignored, and one a second later is not (February is short).
  # 3 and 4: the same for a month after exit. 5 has no exit time, and 6 no heart rate.
  - name: urine_collections_need_monitoring_and_take_the_weight_in_force
    model: urine_collections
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
      - input: ref('weight_durations')
        format: csv
        rows: |
          stay_id,starttime,endtime,weight
          1,2150-01-01 12:00:00,2150-01-02 12:00:00,70
          1,2150-01-02 12:00:00,2150-01-02 18:00:00,72
          1,2150-01-02 18:00:00,2150-01-03 12:00:00,0
      - input: ref('urine_output')
        format: csv
        rows: |
          stay_id,charttime,urineoutput
          1,2150-01-01 12:00:00,10
          1,2150-01-01 12:01:00,20
          1,2150-01-02 12:00:00,30
          1,2150-01-02 12:01:00,40
          1,2150-01-02 19:00:00,50
          2,2150-03-31 12:00:00,10
          3,2150-01-01 12:00:00,10
          4,2150-01-01 12:00:00,10
          5,2150-01-01 12:00:00,10
          6,2150-01-01 12:00:00,10
    expect:
      format: csv
      rows: |
        stay_id,charttime,collected_from,weight,uo
        1,2150-01-01 12:00:00,2150-01-01 10:30:00,,10
        1,2150-01-01 12:01:00,2150-01-01 12:00:00,70,20
        1,2150-01-02 12:00:00,2150-01-01 12:01:00,70,30
        1,2150-01-02 12:01:00,2150-01-02 12:00:00,72,40
        1,2150-01-02 19:00:00,2150-01-02 12:01:00,,50
        2,2150-03-31 12:00:00,2150-02-28 10:00:01,,10
        4,2150-01-01 12:00:00,2150-02-28 09:59:59,,10
