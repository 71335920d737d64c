models:
  - name: clif_study_ventilation
    description: Whether ventilation was invasive at each time that a device or a ventilator mode was charted.
    config:
      meta:
        grain: ICU stay and charting time
        key: [stay_id, charttime]
        row_count:
          one_row_per: "@clif_ventilation_signs"
    data_tests: [checks]
