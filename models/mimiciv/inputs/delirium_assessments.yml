models:
  - name: delirium_assessments
    description: Each charted RASS and each screen for delirium, also those that are rejected.
    config:
      meta:
        grain: charted value
        key: []
        no_key: Several values can share a time.
        row_count:
          at_most: "@stg_chartevents"
        must:
          RASS is on its scale: rass between -5 and 4
          what is rejected has no value: rejection is null or (rass is null and is_positive is null)
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: charttime, description: When it was charted.}
      - {name: rass, description: "The Richmond Agitation-Sedation Scale; NULL in a screen.", config: {meta: {unit: points}}}
      - {name: is_positive, description: "The screen's result; NULL without one."}
      - {name: item, description: "The source's item, for `rejected_measurements`."}
      - {name: label, description: The item's name.}
      - {name: rejection, description: "Why the value is left out, or NULL."}
