models:
  - name: icu_readmissions
    description: Whether each ICU stay was followed by another in the same hospital admission, and when.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@admission_stays"
        stated:
          early_hours: as_compared('hours') <= <n> then 1
    data_tests: [guarantees]
