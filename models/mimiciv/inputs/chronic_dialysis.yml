models:
  - name: chronic_dialysis
    description: The stays of patients who are on chronic dialysis, wherever that is recorded.
    config:
      meta:
        grain: ICU stay on chronic dialysis
        options: [diagnosis_codes]
        key: [stay_id]
        row_count:
          at_most: "@stays"
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: recorded_at, description: "When the chart first said so; NULL if only a source without times does."}
