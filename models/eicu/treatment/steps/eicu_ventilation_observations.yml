models:
  - name: eicu_ventilation_observations
    description: The class of respiratory support at each time at which some table shows one.
    config:
      meta:
        grain: unit stay and time
        key: [stay_id, charttime]
        row_count:
          at_most: "@eicu_ventilation_statements"
        must:
          settings are resolved to a class: ventilation_status not in ('Settings', 'VolumeSettings', 'NotIntubated')
    data_tests: [checks]
