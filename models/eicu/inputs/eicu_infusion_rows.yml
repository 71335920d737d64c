models:
  - name: eicu_infusion_rows
    description: Each held reading of a vasoactive infusion, at a known dose or not.
    config:
      meta:
        grain: held reading
        key: []
        no_key: The contract has none.
        row_count:
          equals: "@eicu_vasoactive_infusions"
    data_tests: [checks]
