models:
  - name: clif_study_drug_feeds
    description: >-
      Every ICU stay, with whether its hospital has intermittent drugs.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
