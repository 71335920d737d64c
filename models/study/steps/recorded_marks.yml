models:
  - name: recorded_marks
    description: The events without a value that study.hourly may know, on the stay's clock.
    config:
      meta:
        grain: ICU stay, mark, charting time and recording time
        key: [source, stay_id, mark, charted, recorded]
    data_tests: [checks]
