models:
  - name: apache_ii_physiology
    description: The extremes of each quantity that APACHE II scores.
    config:
      meta:
        grain: ICU stay
        options: [apache_lookback_hours, gcs_untestable]
        key: [stay_id]
        row_count:
          one_row_per: >-
            @stg_icustays
    data_tests: [guarantees]
