seeds:
  - name: drug_names
    description: Lower-case fragments, any of which in a prescribed drug's name puts it in the concept.
    config:
      column_types: {only_with: text}
  - name: drugs
    description: >
      The ingredients and blood products of `study.drugs`, each with the `unit` of its doses. A pattern is a regular
      expression, searched in trimmed, lower-case text. `mimic_itemids` are items of `inputevents` and `eicu_hicl` codes
      of `medication`, parted by spaces. A dose times its route's factor is the dose in `equivalent_of`. A drug
      `is_infused` if it is mostly given that way, so that only a record of infusions can rule it out.
    config:
      column_types:
        {mimic_itemids: text, eicu_hicl: text, factor_enteral: double precision, factor_parenteral: double precision}
  - name: diagnosis_codes
    description: >
      ICD codes of each concept's conditions, without dots. `first_code` alone is a prefix; with `last_code` it is a
      range.
    config:
      column_types: {first_code: text, last_code: text, only_with: text}
  - name: dose_limits
    description: >
      The highest believable rate of each vasoactive drug. The limits are this project's own, and lie well above
      clinical practice. A rate under 0.000001 is not believed either.
    config:
      column_types: {at_most: double precision}
  - name: plausible_limits
    description: >
      The values of each `measure` that are believed where implausible ones are rejected. The limits are this project's
      own, and lie well beyond clinical practice. They apply to a value as charted. A model that has no item to go by
      looks them up by `quantity`.
    config:
      column_types: {at_least: double precision, at_most: double precision}
  - name: words
    description: >
      What free text means: a drug's route, frequency and unit, race, and the type of unit. A `pattern` is a regular
      expression, searched in trimmed, lower-case text. Of one `kind`, the match with the lowest `position` wins.
    config:
      column_types: {value: text, pattern: text, note: text}
  - name: variables
    description: >
      The source items of each variable of study.measurements. A row applies where `raw_from` <= raw < `raw_below` and
      its `condition` holds. The value is (raw + `offset`) * `factor`, and is kept from `low` to `high`, both included.
      Of readings with the same times, those with the lowest `priority` count. `yaib` is the variable's name in the YAIB
      benchmark (van de Water et al., ICLR 2024). The limits are this project's own.
    config:
      quote_columns: true
      column_types:
        low: double precision
        high: double precision
        item: text
        raw_from: double precision
        raw_below: double precision
        offset: double precision
        factor: double precision
        priority: integer
