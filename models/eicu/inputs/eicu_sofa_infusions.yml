models:
  - name: eicu_sofa_infusions
    description: The charted vasoactive infusions, and the treatment list's dose bands where no dose is charted.
    config:
      meta:
        grain: infusion at one rate, or note of a drug
        key: []
        no_key: Two notes can give a dose band at one time.
        row_count:
          at_least: "@eicu_vasoactive_infusions"
    data_tests: [checks]
