models:
  - name: eicu_unknown_doses
    description: The time for which each reading of a vasoactive drug at an unknown dose holds.
    config:
      meta:
        grain: unit stay, drug and reading
        key: [stay_id, drug, starttime]
        row_count:
          at_most: "@eicu_vasoactive_infusions"
    data_tests: [checks]
