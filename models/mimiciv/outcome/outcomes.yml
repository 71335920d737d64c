models:
  - name: outcomes
    description: Death and readmission.
    config:
      tags: [extension]
      meta:
        grain: ICU stay
        options: [icu_death_grace_hours, outcome_index, readmission_unplanned_only]
        key: [stay_id]
        row_count:
          one_row_per: >-
            @stg_icustays
    data_tests: [guarantees]
