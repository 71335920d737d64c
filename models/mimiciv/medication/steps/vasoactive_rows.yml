models:
  - name: vasoactive_rows
    description: >-
      Every charted row of a vasoactive drug, under all of its items, with its rate in the drug's own unit and the
      reason for rejecting that rate, which is then NULL. `only_with` is that of the item in the seed input_items.
    config:
      meta:
        grain: charted infusion at one rate
        options: [implausible_values]
        key: []
        no_key: Identical rows are kept.
        stated:
          in_units: >-
            when drug = 'vasopressin' and charted_in = <text> then rate
            when drug = 'vasopressin' and charted_in = <text> then rate * <n>
            when drug = 'vasopressin' then null
          mislabelled: when drug = <text> and rateuom = <text> and patientweight = <n> then rate when
          by_weight: >-
            when charted_in = <text> then rate
            when charted_in = <text> then rate * <n>
            when charted_in = <text> then rate / <n>
            when charted_in = <text> then rate / nullif(patientweight, 0) end
        row_count:
          at_most: "@stg_inputevents"
    data_tests: [checks]
