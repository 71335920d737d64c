models:
  - name: stays
    description: Each ICU stay.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
    data_tests: [checks]
    columns:
      - {name: subject_id, description: "The patient. Where records cannot be linked across stays, the stay."}
      - {name: hadm_id, description: "The hospital admission. Where records cannot be linked across stays, the stay."}
      - {name: stay_id, description: The ICU stay.}
      - {name: intime, description: ICU entry.}
      - {name: outtime, description: ICU exit.}
