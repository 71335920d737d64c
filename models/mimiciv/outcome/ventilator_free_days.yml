models:
  - name: ventilator_free_days
    description: Ventilator-free days.
    config:
      tags: [extension]
      meta:
        grain: invasively ventilated ICU stay
        options: [vfd_counting, vfd_discharged_ventilated, vfd_gap_hours, vfd_source]
        key: [stay_id]
        row_count:
          at_most: >-
            @stg_icustays
    data_tests: [guarantees]
