models:
  - name: eicu_arterial_pf_ratios
    description: Each PaO2 over its own FiO2, or else over the last that the chart or the laboratory has.
    config:
      meta:
        grain: PaO2 with a known FiO2
        key: [stay_id, charttime]
        row_count:
          at_least: "@eicu_pivoted_bg where pao2 is not null and fio2 is not null"
          at_most: "@eicu_pivoted_bg where pao2 is not null"
        must:
          the ratio is positive: pao2fio2ratio is not null and pao2fio2ratio > 0
        stated:
          fio2_hours: interval '<n>' hour as valid_until
    data_tests: [checks]
