unit_tests:
  # The range applies after rounding (patient 1). Inches are converted (2). Centimetres win across stays, once for each
  # reading in inches (3), even when implausible (4), but not when empty (5) or charted at another time (6).
  - name: height_prefers_centimetres
    model: height
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          subject_id,stay_id,itemid,valuenum,charttime
          1,1,226730,120.004,2150-01-01 10:00:00
          1,1,226730,120.005,2150-01-01 10:00:00
          1,1,226730,229.994,2150-01-01 10:00:00
          1,1,226730,229.995,2150-01-01 10:00:00
          2,2,226707,70,2150-01-01 10:00:00
          3,3,226730,170,2150-01-01 10:00:00
          3,30,226707,70,2150-01-01 10:00:00
          3,30,226707,71,2150-01-01 10:00:00
          4,4,226730,17,2150-01-01 10:00:00
          4,4,226707,70,2150-01-01 10:00:00
          5,5,226730,,2150-01-01 10:00:00
          5,5,226707,60,2150-01-01 10:00:00
          6,6,226730,170,2150-01-01 10:00:00
          6,6,226707,70,2150-01-01 10:01:00
    expect:
      format: csv
      rows: |
        subject_id,stay_id,height
        1,1,120.01
        1,1,229.99
        2,2,177.8
        3,3,170
        3,3,170
        5,5,152.4
        6,6,170
        6,6,177.8
