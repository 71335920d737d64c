models:
  - name: clif_ventilation_observations
    description: The class of respiratory support at each charting time, with the device or mode that shows it.
    config:
      meta:
        grain: ICU stay and time with evidence of respiratory support
        options: [ventilation_ranking]
        key: [stay_id, charttime]
        row_count:
          at_least: "@clif_ventilation_signs where status <> 'Extubated'"
          at_most: "@clif_ventilation_signs"
    data_tests: [checks]
