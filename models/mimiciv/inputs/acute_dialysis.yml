models:
  - name: acute_dialysis
    description: The times at which a patient who is not on chronic dialysis was being dialysed.
    config:
      meta:
        grain: ICU stay and time
        key: [stay_id, charttime]
        nullable_key: [charttime]
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: charttime, description: A time at which dialysis was recorded or running.}
