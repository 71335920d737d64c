unit_tests:
  - name: phenylephrine_divides_by_weight
    model: phenylephrine
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('dose_limits'), format: sql, fixture: whole_seed}
      - {input: ref('input_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_inputevents')
        rows:
          - {stay_id: 1, itemid: 221749, rate: 40, rateuom: mcg/min, patientweight: 80}
          - {stay_id: 2, itemid: 221749, rate: 2, rateuom: mcg/kg/min, patientweight: 80}
          # Without a usable weight there is no rate.
          - {stay_id: 3, itemid: 221749, rate: 40, rateuom: mcg/min}
          - {stay_id: 4, itemid: 221749, rate: 40, rateuom: mcg/min, patientweight: 0}
    expect:
      rows:
        - {stay_id: 1, vaso_rate: 0.5}
        - {stay_id: 2, vaso_rate: 2}
        - {stay_id: 3, vaso_rate: null}
        - {stay_id: 4, vaso_rate: null}
