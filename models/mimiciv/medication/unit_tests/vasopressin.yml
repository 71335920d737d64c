unit_tests:
  - name: vasopressin_converts_minutes_to_hours
    model: vasopressin
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('dose_limits'), format: sql, fixture: whole_seed}
      - {input: ref('input_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_inputevents')
        rows:
          - {stay_id: 1, itemid: 222315, rate: 0.125, rateuom: units/min}
          - {stay_id: 2, itemid: 222315, rate: 2.4, rateuom: units/hour}
    expect:
      rows:
        - {stay_id: 1, vaso_rate: 7.5}
        - {stay_id: 2, vaso_rate: 2.4}
