models:
  - name: fluid_balance_hourly
    description: Charted intake and output in each ICU hour.
    config:
      tags: [extension]
      meta:
        grain: ICU stay and hour
        options: [fluid_include_dialysis, fluid_include_non_icu]
        key: [stay_id, icu_hour]
        row_count:
          at_least: >-
            @stg_icustays where outtime > intime
    data_tests: [guarantees]
