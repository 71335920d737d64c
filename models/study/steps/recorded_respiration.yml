models:
  - name: recorded_respiration
    description: >-
      Invasive ventilation (1 or 0) and the PaO2/FiO2 ratio as they could be told when recorded, in the form of the
      input study_readings. A ratio on invasive ventilation has a second row, as `ventilated_pf_ratio`.
    config:
      meta:
        grain: ICU stay, measure, charting time and recording time
        key: [source, stay_id, measure, charted, recorded]
        must:
          nothing is known before it is charted: charted <= recorded and recorded <= hour
        stated:
          support_hours: charttime + interval '<n>' hour as holds_until from support
    data_tests: [guarantees]
