models:
  - name: clif_study_drug_links
    description: >-
      Each stay, with the number of its hospitalization.
    config:
      meta:
        grain: ICU stay
        key: [filed_under, stay_id]
        row_count:
          equals: "@clif_stays"
    data_tests: [checks]
