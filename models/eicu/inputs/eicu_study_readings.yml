models:
  - name: eicu_study_readings
    description: Every reading that study.hourly may show, with when it was recorded.
    config:
      meta:
        grain: ICU stay, measure, charting time and recording time
        options: [fio2_range, implausible_values, true_zeros]
        key: [stay_id, measure, charted, recorded]
    data_tests: [guarantees]
