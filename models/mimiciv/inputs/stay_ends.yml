models:
  - name: stay_ends
    description: Up to when creatinines and weights belong to each stay, even one whose ICU exit is missing.
    config:
      meta:
        grain: ICU stay
        options: [outside_stay]
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: endtime, description: "ICU exit or, without one, the latest time at which it can have been."}
