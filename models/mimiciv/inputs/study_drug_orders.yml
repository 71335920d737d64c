models:
  - name: study_drug_orders
    description: Each order of a drug, and those that are left out. The amount is that of one dose.
    config:
      meta:
        grain: order and drug
        key: []
        no_key: Two orders can be alike in all that is read of them.
        must:
          an order names its drug: drug is not null
    data_tests: [checks]
    columns:
      - {name: filed_under, description: "What the row is filed under: a value of `study_drug_links`."}
      - {name: drug, description: "A `drug` of the seed `drugs`."}
      - {name: starttime, description: "The start."}
      - {name: endtime, description: "The end as recorded; NULL without one."}
      - {name: storetime, description: "When the row was entered; NULL if that is unknown."}
      - {name: route, description: "The route, in the database's own words."}
      - {name: amount, description: "How much, in `amount_unit`; NULL if it is no single number."}
      - {name: amount_unit, description: "The amount's unit, in the database's own words."}
      - {name: strength, description: "How much of the drug's own unit is in a mL, where that is known."}
      - {name: frequency, description: "How often, in the database's own words, or `as needed`."}
      - {name: rejection, description: "Why the database's own rules leave the row out; NULL if they keep it."}
