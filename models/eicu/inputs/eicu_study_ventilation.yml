models:
  - name: eicu_study_ventilation
    description: Whether ventilation was invasive, as it could be told each time that a statement was entered.
    config:
      meta:
        grain: ICU stay, charting time and recording time
        key: [stay_id, charttime, recorded_at]
    data_tests: [checks]
