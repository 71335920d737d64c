models:
  - name: venous_gases
    description: >-
      Whether the pulse oximeter contradicts a very low PaO2, as it could be told each time that an SpO2 was recorded.
      A PaO2 without an SpO2 near it has no row, and is believed.
    config:
      meta:
        grain: low PaO2 and time at which an SpO2 near it was recorded
        key: [subject_id, charttime, pao2, recorded_at]
        must:
          there is a verdict: is_venous is not null and is_final is not null
        stated:
          pao2_below: measure = 'pao2' and reading < <n>
          spo2_from: oximeter.reading >= <n> as is_saturated
          within_hours: charttime + interval '<n>' hour as window_end
    data_tests: [checks]
