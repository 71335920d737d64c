models:
  - name: airway_events
    description: What shows how ventilation ended, on the clock of `ventilation_intervals`.
    config:
      meta:
        grain: admission, time and event
        key: [hadm_id, charttime, event]
        must:
          the event is known: event in ('removal', 'unplanned_removal', 'tube', 'tracheostomy', 'comfort_care')
        stated:
          tube: trim(delivery.value) = <text> then 'tube'
          tracheostomy: trim(delivery.value) in (<list>) then 'tracheostomy'
    data_tests: [checks]
    columns:
      - {name: hadm_id, description: The hospital admission.}
      - {name: charttime, description: When it was recorded.}
      - {name: event, description: "The `removal` or `unplanned_removal` of a tube; a record of a `tube` or `tracheostomy`; or `comfort_care`."}
