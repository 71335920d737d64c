models:
  - name: eicu_study_readings
    description: Every reading that study.hourly may show, but for respiratory support and blood gases.
    config:
      meta:
        grain: ICU stay, measure, charting time and recording time
        options: [implausible_values, results_as_text, true_zeros]
        key: [stay_id, measure, charted, recorded]
    data_tests: [checks]
