models:
  - name: study_ventilation
    description: >-
      Whether ventilation was invasive at each charting time, as it could be told each time that a sign of respiratory
      support was recorded. Rows are not cut to the stay. No row may depend on anything that was recorded after it.
    config:
      meta:
        grain: ICU stay, charting time and recording time
        options: [alternate_items, noninvasive_mask_position, ventilation_ranking]
        key: [stay_id, charttime, recorded_at]
        must:
          nothing is known before it is charted: charttime <= recorded_at
          the state is known: invasive_ventilation is not null and invasive_ventilation in (0, 1)
        stated:
          bridged_hours: last_invasive + interval '<n>' hour
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: charttime, description: "The time that the row is of."}
      - {name: recorded_at, description: "The time from which it could be seen."}
      - {name: invasive_ventilation, description: "1 if the support was invasive ventilation, else 0."}
      - {name: holds_until_changed, description: "Whether it rests on a source that records only changes, and so outlasts any silence."}
