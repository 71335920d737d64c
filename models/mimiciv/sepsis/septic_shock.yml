models:
  - name: septic_shock
    description: Septic shock.
    config:
      tags: [extension]
      meta:
        grain: ICU stay with Sepsis-3
        options:
          - infusion_gap_minutes
          - infusion_min_minutes
          - shock_hours_after
          - shock_hours_before
          - shock_lactate_lookback_hours
          - shock_lactate_threshold
        key: [stay_id]
        row_count:
          one_row_per: >-
            @sepsis3
    data_tests: [guarantees]
