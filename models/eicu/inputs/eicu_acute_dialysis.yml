models:
  - name: eicu_acute_dialysis
    description: Each sign of dialysis in the treatment list or the fluid chart of a stay that is not on chronic dialysis.
    config:
      meta:
        grain: unit stay and time
        key: [stay_id, charttime]
        nullable_key: [charttime]
        row_count:
          at_most: "@eicu_dialysis_signs"
    data_tests: [checks]
