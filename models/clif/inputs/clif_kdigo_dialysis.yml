models:
  - name: clif_kdigo_dialysis
    description: Each time of the dialysis that KDIGO stages, from 24 hours before the stay to its end.
    config:
      meta:
        grain: ICU stay and time
        options: [aki_dialysis]
        key: [stay_id, charttime]
        row_count:
          at_most: "@clif_dialysis_signs"
    data_tests: [checks]
