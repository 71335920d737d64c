unit_tests:
  # Stay 1: only the first admission weight moves to 2 hours before entry, even past an earlier daily weight.
  # 2 is first weighed at entry and needs no filling; 3 is weighed a minute later and does.
  # 4: of simultaneous readings the heavier holds. 5: a late reading ends before it starts. 6 has no exit time.
  # 7: a later admission weight starts when it is charted. 8 is not a known stay.
  - name: weight_durations_hold_until_the_next_reading
    model: weight_durations
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('stays')
        format: csv
        rows: |
          stay_id,intime
          1,2150-01-01 10:00:00
          2,2150-01-01 10:00:00
          3,2150-01-01 10:00:00
          4,2150-01-01 10:00:00
          5,2150-01-01 10:00:00
          6,2150-01-01 10:00:00
          7,2150-01-01 10:00:00
      - input: ref('stay_ends')
        format: csv
        rows: |
          stay_id,endtime
          1,2150-01-01 20:00:00
          2,2150-01-01 20:00:00
          3,2150-01-01 20:00:00
          4,2150-01-01 20:00:00
          5,2150-01-01 20:00:00
          6,
          7,2150-01-01 20:00:00
      - input: ref('weight_readings')
        format: csv
        rows: |
          stay_id,charttime,weight_type,weight
          1,2150-01-01 12:00:00,daily,81
          1,2150-01-01 14:00:00,admit,80
          1,2150-01-01 16:00:00,admit,82
          2,2150-01-01 10:00:00,daily,70
          3,2150-01-01 10:01:00,daily,70
          4,2150-01-01 09:00:00,daily,61
          4,2150-01-01 09:00:00,daily,60
          5,2150-01-01 11:00:00,admit,90
          5,2150-01-01 23:00:00,daily,91
          6,2150-01-01 11:00:00,admit,75
          7,2150-01-01 11:00:00,admit,70.0005
          7,2150-01-01 12:00:00,daily,1499.9996
          7,2150-01-01 13:00:00,daily,1500
          7,2150-01-01 14:00:00,admit,1500
          8,2150-01-01 11:00:00,admit,70
    expect:
      format: csv
      rows: |
        stay_id,starttime,endtime,weight,weight_type
        1,2150-01-01 08:00:00,2150-01-01 12:00:00,80,admit
        1,2150-01-01 12:00:00,2150-01-01 16:00:00,81,daily
        1,2150-01-01 16:00:00,2150-01-01 22:00:00,82,admit
        2,2150-01-01 10:00:00,2150-01-01 22:00:00,70,daily
        3,2150-01-01 08:00:00,2150-01-01 10:01:00,70,daily
        3,2150-01-01 10:01:00,2150-01-01 22:00:00,70,daily
        4,2150-01-01 09:00:00,2150-01-01 09:00:00,60,daily
        4,2150-01-01 09:00:00,2150-01-01 22:00:00,61,daily
        5,2150-01-01 08:00:00,2150-01-01 23:00:00,90,admit
        5,2150-01-01 23:00:00,2150-01-01 22:00:00,91,daily
        6,2150-01-01 08:00:00,,75,admit
        7,2150-01-01 08:00:00,2150-01-01 12:00:00,70.0005,admit
        7,2150-01-01 12:00:00,2150-01-01 13:00:00,1499.9996,daily
        7,2150-01-01 13:00:00,2150-01-01 14:00:00,1500,daily
        7,2150-01-01 14:00:00,2150-01-01 22:00:00,1500,admit
