models:
  - name: study_variables
    description: >-
      The source items of each variable of `study.measurements`, with their conversions and limits: the seed `variables`
      and your own rows.
    config:
      alias: variables
      meta:
        grain: source item of a variable, and range of its values
        key: [variable, source, source_table, item, raw_from, only_if]
        nullable_key: [raw_from, only_if]
        row_count:
          at_least: "@variables"
        must:
          a row can be applied: low <= high and unit is not null and addend is not null and factor is not null and priority is not null
        grows_with_own_variables: true
        known_rows: {mimic-iv: {demo: 161}, eicu: {demo: 167}, clif: {demo: 81}}
        methods: The source items, unit conversions and limits of each variable.
        citations:
          - van de Water et al., ICLR 2024 (YAIB)
        limits:
          - The limits are this project's own, and lie beyond clinical practice. They remove the impossible, not the unlikely.
    data_tests: [checks]
    columns:
      - {name: variable, description: "The variable's name."}
      - {name: unit, description: "Its unit."}
      - {name: low, description: "The lowest value that is believed."}
      - {name: high, description: "The highest."}
      - {name: loinc, description: "Its LOINC code, where one fits."}
      - {name: yaib, description: "Its name in the YAIB benchmark, for the 48 features."}
      - {name: source, description: "The database: the seed's `database`."}
      - {name: source_table, description: "The source table, or `(derived)`: the seed's `table`."}
      - {name: item, description: "The item's id, name or column. In eICU's `nurseCharting` it is the label and the name, with a bar between."}
      - {name: label, description: "The item's label in MIMIC-IV."}
      - {name: source_unit, description: "The unit that the item is taken to have."}
      - {name: raw_from, description: "The row applies to source values from this one."}
      - {name: raw_below, description: "It applies to those below this one."}
      - {name: only_if, description: "The specimen or unit that it needs, or the name of a rule in the model: the seed's `condition`."}
      - {name: addend, description: "What is added to the source value: the seed's `offset`."}
      - {name: factor, description: "What the sum is multiplied by."}
      - {name: priority, description: "Of readings with the same times, those with the lowest count."}
      - {name: note, description: "What to know of the item."}
      - {name: is_own, description: "1 for a row that you added, else 0."}
      - {name: is_built, description: "1 if the study tables hold the row's database, else 0."}
