unit_tests:
  - name: norepinephrine_converts_milligrams
    model: norepinephrine
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('dose_limits'), format: sql, fixture: whole_seed}
      - {input: ref('input_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_inputevents')
        rows:
          # Milligrams are converted, even without a weight, but not at a weight of exactly 1 kg.
          - {stay_id: 1, itemid: 221906, rate: 0.25, rateuom: mg/kg/min, patientweight: 80}
          - {stay_id: 2, itemid: 221906, rate: 0.25, rateuom: mg/kg/min}
          - {stay_id: 3, itemid: 221906, rate: 0.25, rateuom: mg/kg/min, patientweight: 1}
          # Other units and missing rates pass through; other drugs do not.
          - {stay_id: 4, itemid: 221906, rate: 0.25, rateuom: mcg/kg/min, patientweight: 80}
          - {stay_id: 5, itemid: 221906}
          - {stay_id: 6, itemid: 221289, rate: 0.25}
    expect:
      rows:
        - {stay_id: 1, vaso_rate: 250}
        - {stay_id: 2, vaso_rate: 250}
        - {stay_id: 3, vaso_rate: 0.25}
        - {stay_id: 4, vaso_rate: 0.25}
        - {stay_id: 5, vaso_rate: null}
