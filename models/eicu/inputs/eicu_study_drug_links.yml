models:
  - name: eicu_study_drug_links
    description: Each unit stay with every stay of its hospital stay.
    config:
      meta:
        grain: stay, and what its drugs can be filed under
        key: [filed_under, stay_id]
        row_count:
          equals: "@eicu_stay_moves"
    data_tests: [checks]
