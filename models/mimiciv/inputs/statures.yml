models:
  - name: statures
    description: The sex and height of each stay's patient, for the predicted body weight.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the height is plausible: height between 120 and 230
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: gender, description: "`F` or `M`; anything else is unknown."}
      - {name: height, description: NULL without a plausible one., config: {meta: {unit: cm}}}
