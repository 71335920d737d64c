models:
  - name: eicu_airway_events
    description: The care plans' airways and comfort care, with the hospital admission at one made-up midnight.
    config:
      meta:
        grain: admission, time and event
        key: [hadm_id, charttime, event]
        row_count:
          at_most: "@stg_eicu_careplangeneral"
        stated:
          beginnings: cplitemvalue like <text> then <text>
          comfort: cplitemvalue = <text> then 'comfort_care'
    data_tests: [checks]
