models:
  - name: rejected_measurements
    description: >-
      How many source rows were rejected for their value, by item and reason. A rejected value is left out, never
      clipped. An infusion whose dose is rejected still counts as given.
    config:
      meta:
        grain: item and reason
        options:
          - alternate_items
          - angiotensin_ii
          - fio2_range
          - implausible_values
          - negative_urine
          - results_as_text
          - true_zeros
          - weight_range
        key: [source_table, itemid, reason]
        row_count:
          at_most: >-
            (select itemid from @chart_items union all select itemid from @lab_items union all select itemid from
            @input_items union all select itemid from @output_items) as items cross join (select 1 as reason union all
            select 2 as reason union all select 3 as reason union all select 4 as reason) as reasons
        must:
          every row counts something: rejected_rows > 0
        known_rows: {demo: {corrected: 23, m4bench: 20, mimic-code: 20}}
        methods: >-
          The number of source records that were rejected for their value, by item and reason. Rejected values were left
          out, never clipped. {implausible_values}.
        citations:
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - A row counts once if any concept rejects it, although another may use it.
          - A value without a number is counted, as `unreadable`, only for the items of the bedside concepts and septic shock.
        peer_limits:
          - Under `mimic-code` and `m4bench`, only valid ranges reject a value.
    data_tests: [checks]
    columns:
      - {name: source_table, description: The table that holds the rows.}
      - {name: itemid, description: The item.}
      - {name: label, description: The item's name.}
      - {name: reason, description: "`outside the valid range`, `implausible`, `unreadable`, `unknown unit or weight`, `venous, though labelled arterial` or, of urine, `negative`, `not measured` or `more than 20 L in a day`."}
      - {name: rejected_rows, description: How many source rows were rejected., config: {meta: {unit: rows}}}
