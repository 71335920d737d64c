models:
  - name: clif_acute_dialysis
    description: Each time of continuous or intermittent dialysis in a stay without a code of chronic dialysis.
    config:
      meta:
        grain: ICU stay and time
        key: [stay_id, charttime]
        row_count:
          at_most: "@clif_dialysis_signs"
    data_tests: [checks]
