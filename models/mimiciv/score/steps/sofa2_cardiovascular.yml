models:
  - name: sofa2_cardiovascular
    description: SOFA-2's cardiovascular points on each day that has data.
    config:
      meta:
        grain: ICU stay and day with data
        options: [infusion_gap_minutes, infusion_min_minutes]
        key: [stay_id, icu_day]
        must:
          the points are 0 to 4: points is not null and points between 0 and 4
    data_tests: [guarantees]
