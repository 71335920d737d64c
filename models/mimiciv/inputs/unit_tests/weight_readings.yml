unit_tests:
  # Zero is no weight, but 1500 kg is, and nothing is rounded.
  - name: weight_readings_are_any_positive_weight
    model: weight_readings
    overrides: {vars: {definitions: m4bench}}
    given: &given
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          stay_id,charttime,itemid,valuenum
          7,2150-01-01 10:30:00,226512,0
          7,2150-01-01 10:30:00,224639,0
          7,2150-01-01 11:00:00,226512,70.0005
          7,2150-01-01 12:00:00,224639,1499.9996
          7,2150-01-01 13:00:00,224639,1500
          7,2150-01-01 14:00:00,226512,1500
    expect:
      format: csv
      rows: |
        charttime,weight,weight_type
        2150-01-01 11:00:00,70.0005,admit
        2150-01-01 12:00:00,1499.9996,daily
        2150-01-01 13:00:00,1500,daily
        2150-01-01 14:00:00,1500,admit

  # The limit applies before the rounding to grams.
  - name: weight_readings_are_rounded_and_below_1500_kg
    model: weight_readings
    overrides: {vars: {definitions: mimic-code}}
    given: *given
    expect:
      format: csv
      rows: |
        charttime,weight,weight_type
        2150-01-01 11:00:00,70.001,admit
        2150-01-01 12:00:00,1500,daily
