models:
  - name: eicu_study_facts
    description: What study.stays says of each stay.
    config:
      meta:
        grain: ICU stay
        options: [infusion_min_minutes]
        key: [stay_id]
        row_count:
          one_row_per: >-
            @eicu_stays
    data_tests: [guarantees]
