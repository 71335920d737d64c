models:
  - name: eicu_study_drug_feeds
    description: Every unit stay, with how its drugs are recorded.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@eicu_stays"
    data_tests: [checks]
