models:
  - name: organ_support
    description: Each stay's time on invasive ventilation and on vasopressors, and its peak and mean dose.
    config:
      meta:
        grain: ICU stay
        options: [infusion_min_minutes]
        key: [source, stay_id]
        row_count:
          one_row_per: "@study_bounds"
    data_tests: [checks]
