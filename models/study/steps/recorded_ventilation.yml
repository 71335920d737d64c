models:
  - name: recorded_ventilation
    description: Invasive ventilation, 1 or 0, as it could be told each time that a sign of it was recorded.
    config:
      meta:
        grain: ICU stay, charting time and recording time
        key: [source, stay_id, charttime, recorded_at]
        must:
          nothing is known before it is charted: charted <= recorded and recorded <= hour
        stated:
          support_hours: greatest(charttime + interval '<n>' hour
    data_tests: [checks]
