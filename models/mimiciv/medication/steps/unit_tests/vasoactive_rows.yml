unit_tests:
  - name: vasoactive_rows_convert_as_mimic_code_does
    model: vasoactive_rows
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('dose_limits'), format: sql, fixture: whole_seed}
      - {input: ref('input_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_inputevents')
        rows:
          # Milligrams of norepinephrine are converted, even without a weight, but not at a weight of exactly 1 kg.
          - {stay_id: 1, itemid: 221906, rate: 0.25, rateuom: mg/kg/min, patientweight: 80}
          - {stay_id: 2, itemid: 221906, rate: 0.25, rateuom: mg/kg/min}
          - {stay_id: 3, itemid: 221906, rate: 0.25, rateuom: mg/kg/min, patientweight: 1}
          # Other units and missing rates pass through.
          - {stay_id: 4, itemid: 221906, rate: 0.25, rateuom: mcg/kg/min, patientweight: 80}
          - {stay_id: 5, itemid: 221906}
          - {stay_id: 6, itemid: 221289, rate: 0.25}
          # Phenylephrine is divided by the weight. Without a usable one there is no rate.
          - {stay_id: 7, itemid: 221749, rate: 40, rateuom: mcg/min, patientweight: 80}
          - {stay_id: 8, itemid: 221749, rate: 2, rateuom: mcg/kg/min, patientweight: 80}
          - {stay_id: 9, itemid: 221749, rate: 40, rateuom: mcg/min}
          - {stay_id: 10, itemid: 221749, rate: 40, rateuom: mcg/min, patientweight: 0}
          # Vasopressin's minutes become hours.
          - {stay_id: 11, itemid: 222315, rate: 0.125, rateuom: units/min}
          - {stay_id: 12, itemid: 222315, rate: 2.4, rateuom: units/hour}
    expect:
      format: csv
      rows: |
        stay_id,drug,vaso_rate,rejection
        1,norepinephrine,250,
        2,norepinephrine,250,
        3,norepinephrine,0.25,
        4,norepinephrine,0.25,
        5,norepinephrine,,
        6,epinephrine,0.25,
        7,phenylephrine,0.5,
        8,phenylephrine,2,
        9,phenylephrine,,
        10,phenylephrine,,
        11,vasopressin,7.5,
        12,vasopressin,2.4,
