models:
  - name: clif_airway_events
    description: What the flag `tracheostomy`, the device and the code status say of how ventilation ended.
    config:
      meta:
        grain: hospitalization, time and event
        key: [hadm_id, charttime, event]
    data_tests: [checks]
