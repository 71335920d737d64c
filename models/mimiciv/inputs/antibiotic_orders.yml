models:
  - name: antibiotic_orders
    description: Antibiotic orders, numbered within each patient.
    config:
      meta:
        grain: antibiotic order
        key: [subject_id, ab_id]
        row_count:
          equals: "@antibiotic"
        sequence: {column: ab_id, within: [subject_id], from: 1}
    data_tests: [guarantees]
