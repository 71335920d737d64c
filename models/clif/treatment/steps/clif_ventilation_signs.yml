models:
  - name: clif_ventilation_signs
    description: The class of respiratory support that the device, or else the mode, shows at each charting time.
    config:
      meta:
        grain: ICU stay and time with evidence of respiratory support
        key: [stay_id, charttime]
        row_count:
          at_most: "@stg_clif_respiratory_support"
    data_tests: [checks]
