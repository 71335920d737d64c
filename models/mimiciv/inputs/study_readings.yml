models:
  - name: study_readings
    description: Every reading that study.hourly may show, with when it was recorded.
    config:
      meta:
        grain: ICU stay, measure, charting time and recording time
        options:
          - alternate_items
          - fio2_range
          - gcs_intubated
          - implausible_values
          - true_zeros
          - ventilation_ranking
          - weight_range
        key: [stay_id, measure, charted, recorded]
    data_tests: [guarantees]
