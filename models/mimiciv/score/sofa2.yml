models:
  - name: sofa2
    description: SOFA-2.
    config:
      tags: [extension]
      meta:
        grain: ICU stay and day
        options: [sofa2_lookback_hours, sofa2_missing]
        key: [stay_id, icu_day]
        row_count:
          at_least: >-
            @stg_icustays where outtime > intime
    data_tests: [guarantees]
