models:
  - name: pf_ratios
    description: >-
      Each PaO2/FiO2 of a stay, measured or by option estimated from pulse oximetry, and whether it was taken under
      invasive ventilation.
    config:
      meta:
        grain: ICU stay, time and ratio
        options: [respiration_without_gas]
        key: [stay_id, charttime, pao2fio2ratio]
        nullable_key: [charttime]
        row_count:
          at_least: "@arterial_pf_ratios"
          at_most: >-
            (select stay_id from @arterial_pf_ratios union all select stay_id from @oximetry where measure = 'spo2')
            as sources
        must:
          ventilation is decided: is_ventilated is not null
        stated:
          spo2_at_most: measure = 'spo2' and reading <= <n>
          intercept: 100 * paired.spo2 / paired.fio2 - <n>)
          slope: ) / <n>, 0) as pao2fio2ratio
          hours_without_gas: between paired.charttime - interval '<n>' hour and paired.charttime
    data_tests: [checks]
