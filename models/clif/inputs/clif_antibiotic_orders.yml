models:
  - name: clif_antibiotic_orders
    description: Each dose of a systemic antibiotic at a hospital that reports cultures, numbered within its patient.
    config:
      meta:
        grain: antibiotic dose
        key: [subject_id, ab_id]
        row_count:
          equals: "@clif_antibiotics_given where hadm_id in (select hadm_id from @clif_feeds where has_cultures)"
    data_tests: [checks]
