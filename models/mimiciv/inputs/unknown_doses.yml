models:
  - name: unknown_doses
    description: The rows of vasoactive_infusions in which the drug ran, but at an unknown dose.
    config:
      meta:
        grain: infusion at an unknown dose
        options: [alternate_items, angiotensin_ii]
        key: []
        no_key: Identical orders are kept.
        row_count:
          at_most: "@vasoactive_rows where vaso_rate is null"
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: drug, description: The name of the drug's column in vasoactive_agent.}
      - {name: starttime, description: When the period begins.}
      - {name: endtime, description: When it ends.}
