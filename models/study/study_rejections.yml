models:
  - name: study_rejections
    description: How many rows `study.measurements`, `study.drugs` and `study.diagnoses` leave out, and why.
    config:
      alias: rejections
      meta:
        grain: database, table, variable or drug, and reason
        key: [source, study_table, name, reason]
        row_count:
          at_least: "@rejected_readings"
        must:
          a reason has rows: rejected_rows > 0
        grows_with_own_variables: true
        known_rows: {mimic-iv: {demo: 273}, eicu: {demo: 296}, clif: {demo: {corrected: 58}}}
        methods: The number of entries that were left out of the measurements, drugs and diagnoses, by their reason.
        citations:
          - Johnson et al., Sci Data 2023;10:1 (MIMIC-IV)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - A laboratory result counts once for each stay that it belongs to, and not at all outside every stay's span.
          - Readings that were merged with others of the same times are not counted.
    data_tests: [checks]
    columns:
      - {name: source, description: "The database: `mimic-iv`, `eicu` or `clif`."}
      - {name: study_table, description: "`measurements`, `drugs` or `diagnoses`."}
      - {name: name, description: "The variable, the drug, or the source of the diagnoses."}
      - {name: reason, description: "Why the rows were left out."}
      - {name: rejected_rows, description: "How many they are."}
