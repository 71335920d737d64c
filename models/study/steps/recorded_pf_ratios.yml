models:
  - name: recorded_pf_ratios
    description: Each PaO2/FiO2 ratio as it could be told at some hour, with the hour at which another took its place.
    config:
      meta:
        grain: ICU stay, charting time and recording time
        key: [source, stay_id, charted, recorded]
        must:
          nothing is known before it is charted: charted <= recorded and recorded <= hour
          a ratio shows for some time: hour < replaced_at
    data_tests: [checks]
