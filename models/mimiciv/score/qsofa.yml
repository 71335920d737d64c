models:
  - name: qsofa
    description: Quick SOFA.
    config:
      tags: [extension]
      meta:
        grain: ICU stay and hour
        options: [gcs_untestable, qsofa_gcs_carry_hours, qsofa_gcs_max, qsofa_vital_carry_hours]
        key: [stay_id, hr]
        row_count:
          one_row_per: >-
            @icustay_hourly where hr >= 0
    data_tests: [guarantees]
