models:
  - name: vasoactive_infusions
    description: >-
      Each period in which an order of a vasoactive drug ran at one rate. Orders of one drug may overlap.
    config:
      meta:
        grain: infusion at one rate
        key: []
        no_key: Identical orders are kept.
        row_count:
          at_most: "@vasoactive_rows"
        must:
          the drug is one of the eight: >-
            drug in ('dopamine', 'epinephrine', 'norepinephrine', 'phenylephrine', 'vasopressin', 'dobutamine',
            'milrinone', 'angiotensin_ii')
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: drug, description: The name of the drug's column in vasoactive_agent.}
      - {name: starttime, description: When the rate begins.}
      - {name: endtime, description: When it ends.}
      - {name: vaso_rate, description: "In mcg/kg/min, but vasopressin's in units/hour; NULL if it is unknown."}
