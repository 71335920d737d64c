models:
  - name: eicu_study_feeds
    description: What each stay's hospital records at all.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        options: [infection_evidence_needed]
        row_count:
          one_row_per: "@eicu_stays"
    data_tests: [checks]
