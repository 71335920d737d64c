models:
  - name: clif_study_marks
    description: Events without a value that study.hourly needs.
    config:
      meta:
        grain: ICU stay, mark, charting time and recording time
        key: [stay_id, mark, charttime, recorded_at]
    data_tests: [checks]
