models:
  - name: sofa2_kidney
    description: SOFA-2's kidney points on each day that has data.
    config:
      meta:
        grain: ICU stay and day with data
        options: [sofa2_dialysis_criteria, sofa2_dialysis_hold_hours, sofa2_lookback_hours]
        key: [stay_id, icu_day]
        must:
          the points are 0 to 4: points is not null and points between 0 and 4
    data_tests: [guarantees]
