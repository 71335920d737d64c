models:
  - name: icu_readmissions
    description: Whether each stay was followed by time outside an ICU and a return to one, and after how long.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@admission_stays"
        must:
          a return follows time outside an ICU: icu_readmission_hours > 0
        stated:
          early_hours: as_compared('hours') <= <n> then 1
    data_tests: [checks]
