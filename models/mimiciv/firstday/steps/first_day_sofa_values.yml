models:
  - name: first_day_sofa_values
    description: The worst first-day value of each quantity that SOFA scores, with doses as set on the pump.
    config:
      meta:
        grain: ICU stay
        options: [sofa_infusions, threshold_arithmetic]
        key: [stay_id]
        row_count:
          one_row_per: "@stays"
    data_tests: [checks]
