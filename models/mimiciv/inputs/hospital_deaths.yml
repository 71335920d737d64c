models:
  - name: hospital_deaths
    description: Whether and when each stay's admission ended in death.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        must:
          only a death has a time: death_time is null or coalesce(died_in_hospital, false)
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: died_in_hospital, description: NULL if the outcome is unknown.}
      - {name: death_time, description: "On the stay's own clock; NULL without a death."}
