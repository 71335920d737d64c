unit_tests:
  # Stay 1 has every urine route, and a chest tube, which is none. 2: irrigant in is taken from irrigant out.
  # 3: irrigant in that was charted as negative stays negative. 4: so does a negative urine volume.
  - name: urine_volumes_take_irrigant_away_under_m4bench
    model: urine_volumes
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('theatre_trips'), rows: []}
      - {input: ref('output_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_outputevents')
        format: csv
        rows: |
          stay_id,charttime,itemid,value
          1,2150-01-01 12:00:00,226557,10
          1,2150-01-01 12:00:00,226558,10
          1,2150-01-01 12:00:00,226559,10
          1,2150-01-01 12:00:00,226560,10
          1,2150-01-01 12:00:00,226561,10
          1,2150-01-01 12:00:00,226563,10
          1,2150-01-01 12:00:00,226564,10
          1,2150-01-01 12:00:00,226565,10
          1,2150-01-01 12:00:00,226567,10
          1,2150-01-01 12:00:00,226584,10
          1,2150-01-01 12:00:00,227489,10
          1,2150-01-01 12:00:00,226588,10
          2,2150-01-01 12:00:00,227488,300
          2,2150-01-01 12:00:00,227489,350
          3,2150-01-01 12:00:00,227488,-300
          4,2150-01-01 12:00:00,226559,-20
    expect:
      format: csv
      rows: |
        stay_id,item,volume
        1,226557,10
        1,226558,10
        1,226559,10
        1,226560,10
        1,226561,10
        1,226563,10
        1,226564,10
        1,226565,10
        1,226567,10
        1,226584,10
        1,227489,10
        2,227488,-300
        2,227489,350
        3,227488,-300
        4,226559,-20
