seeds:
  - name: eicu_lab_items
    description: The laboratory tests of each concept, with valid ranges laid out as in lab_items.
    config:
      column_types: &range_types
        above: double precision
        at_least: double precision
        at_most: double precision
        below: double precision
        subtract: double precision
        multiply_by: double precision
        divide_by: double precision
        only_with: text
  - name: eicu_nursing_items
    description: The nursing rows of each concept, with valid ranges. An empty category or name stands for any.
    config:
      column_types: *range_types
  - name: eicu_respiratory_items
    description: The respiratory chart's rows of each concept, with valid ranges.
    config:
      column_types: *range_types
  - name: eicu_score_words
    description: The points of bedside scores that are charted in words.
    config:
      column_types: {word: text}
  - name: eicu_diagnosis_groups
    description: The broad group of each APACHE IV admission diagnosis.
  - name: eicu_urine_labels
    description: >
      The output labels that are urine, and the paths of the fluid chart that show dialysis.
      As in the four seeds below, `matching` says how `wording` is compared: `exact`,
      as a SQL `like` pattern, or as one in lower case with `like_any_case`.
  - name: eicu_infusion_names
    description: The names of infused drugs. Those of the concept `vasoactive` add spellings for the doses.
  - name: eicu_treatments
    description: The paths in the treatment list that each concept reads.
  - name: eicu_conditions
    description: The paths in the past history, and the diagnoses, that show each concept's conditions.
  - name: eicu_ventilation_evidence
    description: The statements, each after the name of its source, that show each class of respiratory support.
  - name: eicu_medications
    description: The drugs of each concept, by HICL code or, for an order without one, by lower-case name.
  - name: eicu_rate_units
    description: How a charted unit of rate is brought to the drug's own. Any other unit leaves the dose unknown.
