models:
  - name: study_drugs_given
    description: >-
      Each dose or infusion of a drug that was charted as given, and those that are left out. An infusion's amount is
      that of its whole interval.
    config:
      meta:
        grain: charted row and drug
        key: []
        no_key: The same dose can be given twice in one minute.
        row_count:
          at_least: "@emar_doses"
        must:
          a row that is kept is a dose or an infusion: >-
            rejection is not null or coalesce(evidence, '') in ('administration', 'infusion')
    data_tests: [checks]
    columns:
      - {name: filed_under, description: "What the row is filed under: a value of `study_drug_links`."}
      - {name: drug, description: "A `drug` of the seed `drugs`."}
      - {name: evidence, description: "`administration` or `infusion`."}
      - {name: starttime, description: "The start."}
      - {name: endtime, description: "The end as recorded; NULL without one."}
      - {name: storetime, description: "When the row was entered; NULL if that is unknown."}
      - {name: route, description: "The route, in the database's own words."}
      - {name: amount, description: "How much, in `amount_unit`; NULL if it is no single number."}
      - {name: amount_unit, description: "The amount's unit, in the database's own words."}
      - {name: strength, description: "How much of the drug's own unit is in a mL, where that is known."}
      - {name: rejection, description: "Why the database's own rules leave the row out; NULL if they keep it."}
