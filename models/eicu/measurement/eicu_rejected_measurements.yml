models:
  - name: eicu_rejected_measurements
    description: >-
      How many source rows were rejected for their value, by label and reason. A rejected value is left out, never
      clipped. An infusion whose dose is rejected still counts as given.
    config:
      alias: rejected_measurements
      meta:
        grain: label and reason
        options:
          [alternate_items, fio2_range, implausible_values, negative_urine, resistance_ceiling, results_as_text, true_zeros]
        key: [source_table, label, reason]
        row_count:
          at_most: >-
            (select distinct labname as label from @stg_eicu_lab union all select distinct label from
            @stg_eicu_respiratorycharting union all select distinct concat_ws(': ', label, name) from
            @stg_eicu_nursecharting union all select distinct drugname from @stg_eicu_infusiondrug union all select
            distinct source_table || weight_type from @eicu_weights union all select distinct item from
            @eicu_urine_volumes union all select distinct measure from @eicu_apache_results union all select
            'admissionheight') as labels cross join (select 1 as reason union all select 2 as reason union all select 3
            as reason union all select 4 as reason) as reasons
        must:
          every row counts something: rejected_rows > 0
        known_rows: {demo: {corrected: 67, m4bench: 69, mimic-code: 69}}
        methods: >-
          The number of source records that were rejected for their value, by item and reason. Rejected values were left
          out, never clipped. {implausible_values}.
        citations:
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - A row counts once if any concept rejects it, although another may use it.
          - GCS totals out of range and the monitors' artefacts are left out without being counted.
          - A value without a number is counted, as `unreadable`, only for the labels of the bedside concepts and septic shock.
    data_tests: [checks]
    columns:
      - {name: source_table, description: The table that holds the rows.}
      - {name: label, description: "The test, the charted item or the drug, as it is named there."}
      - {name: reason, description: "`outside the valid range`, `implausible`, `unreadable`, `unknown unit or weight`, `venous, though labelled arterial`, `contradicted` by the stay's other weights or, of urine, `negative`, `not measured` or `more than 20 L in a day`."}
      - {name: rejected_rows, description: How many source rows were rejected., config: {meta: {unit: rows}}}
