models:
  - name: invasive_ventilation
    description: Each episode of ventilation through an endotracheal tube or a tracheostomy. It is not cut to the stay.
    config:
      meta:
        grain: episode of invasive ventilation
        key: [stay_id, starttime]
        intervals: {within: [stay_id]}
        row_count:
          at_most: "@ventilation"
        must:
          the episode has an end: endtime is not null
        stated:
          status: where ventilation_status = <text>
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: starttime, description: The start of the episode.}
      - {name: endtime, description: Its end.}
