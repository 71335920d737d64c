models:
  - name: eicu_kdigo_dialysis
    description: Each sign of the dialysis that KDIGO stages, from a week before the stay to its end.
    config:
      meta:
        grain: unit stay and time
        options: [aki_dialysis]
        key: [stay_id, charttime]
        nullable_key: [charttime]
        row_count:
          at_most: "@eicu_dialysis_signs"
    data_tests: [checks]
