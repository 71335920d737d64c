models:
  - name: sofa2_respiratory
    description: The oxygenation ratios that score on each day of SOFA-2, and whether there was ECMO.
    config:
      meta:
        grain: ICU stay and day with data
        key: [stay_id, icu_day]
        row_count:
          at_most: "@icu_days"
        stated:
          saturations_needed: measure = 'sf_ratio' and nth = <n>)
          circuits: chart.measure = 'ecmo_circuit' and chart.value in (<list>)
    data_tests: [checks]
