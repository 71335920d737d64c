models:
  - name: estimated_pf_ratios
    description: PaO2/FiO2 as estimated from pulse oximetry, where that is chosen.
    config:
      meta:
        grain: ICU stay and charting time
        options: [fio2_range, respiration_without_gas]
        key: [stay_id, charttime]
        row_count:
          at_most: "@vitalsign"
    data_tests: [guarantees]
