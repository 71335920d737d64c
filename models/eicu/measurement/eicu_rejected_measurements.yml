models:
  - name: eicu_rejected_measurements
    description: >-
      How many source rows were rejected for their value, by label and reason. A rejected value is left out, never
      clipped. An infusion whose dose is rejected still counts as given.
    config:
      alias: rejected_measurements
      meta:
        grain: label and reason
        options: [fio2_range, implausible_values, resistance_ceiling, true_zeros]
        key: [source_table, label, reason]
        must:
          every row counts something: rejected_rows > 0
        citations:
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - A row counts once if any concept rejects it, although another may use it.
          - Negative urine volumes, GCS totals out of range and monitor artefacts are left out without being counted.
    data_tests: [guarantees]
    columns:
      - {name: source_table, description: The table that holds the rows.}
      - {name: label, description: "The test, the charted item or the drug, as it is named there."}
      - {name: reason, description: "`outside the valid range`, `implausible` or `unknown unit or weight`."}
      - {name: rejected_rows, description: How many source rows were rejected., config: {meta: {unit: rows}}}
