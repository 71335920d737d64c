models:
  - name: eicu_sofa_infusions
    description: The charted vasoactive infusions or, in a stay that has none, the dose bands of the treatment list.
    config:
      meta:
        grain: infusion at one rate, or note of a drug
        key: []
        no_key: Two notes can give a dose band at one time.
        row_count:
          at_least: "@eicu_vasoactive_infusions"
    data_tests: [guarantees]
