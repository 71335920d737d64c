models:
  - name: study_drug_links
    description: >-
      The stays that a drug's row may go to, by what it is filed under. It goes to those whose span holds its start.
    config:
      meta:
        grain: stay, and what its drugs can be filed under
        key: [filed_under, stay_id]
        row_count:
          equals: "@stays"
    data_tests: [checks]
    columns:
      - {name: filed_under, description: "A patient or a stay, as the database has it."}
      - {name: stay_id, description: "The ICU stay."}
      - {name: minutes, description: "What to add to a row's times to put it on the stay's clock."}
