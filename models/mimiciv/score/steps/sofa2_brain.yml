models:
  - name: sofa2_brain
    description: SOFA-2's brain points on each day that has data.
    config:
      meta:
        grain: ICU stay and day with data
        options: [infusion_gap_minutes, sofa2_delirium_needs_screen, sofa2_sedation_washout_hours]
        key: [stay_id, icu_day]
        must:
          the points are 0 to 4: points is not null and points between 0 and 4
    data_tests: [guarantees]
