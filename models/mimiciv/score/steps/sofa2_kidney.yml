models:
  - name: sofa2_kidney
    description: The lowest urine rates of each day of SOFA-2, and whether there was dialysis.
    config:
      meta:
        grain: ICU stay and day
        options: [sofa2_dialysis_hold_hours]
        key: [stay_id, icu_day]
        row_count:
          one_row_per: "@icu_days"
    data_tests: [checks]
