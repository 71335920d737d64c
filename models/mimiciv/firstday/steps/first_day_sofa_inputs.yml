models:
  - name: first_day_sofa_inputs
    description: The worst first-day value of each quantity that SOFA scores.
    config:
      meta:
        grain: ICU stay
        options: [overlapping_infusions, sofa_infusions]
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
    data_tests: [guarantees]
