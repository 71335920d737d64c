models:
  - name: clif_bedside_facts
    description: What study.stays takes from the bedside concepts.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
