models:
  - name: study_marks
    description: >-
      Events without a value that study.hourly needs. No row may depend on anything that was recorded after it.
    config:
      meta:
        grain: ICU stay, mark, charting time and recording time
        key: [stay_id, mark, charttime, recorded_at]
        must:
          nothing is known before it is charted: charttime <= recorded_at
          the mark is known: mark in ('unknown_urine', 'irrigation', 'dialysis', 'chronic_dialysis')
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: charttime, description: "The time of the event."}
      - {name: recorded_at, description: "The time from which it could be seen."}
      - {name: mark, description: "`unknown_urine` or `irrigation`, for an entry of urine that is not believed; `dialysis`; or `chronic_dialysis`."}
