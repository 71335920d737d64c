models:
  - name: clif_study_drug_orders
    description: >-
      Empty, since CLIF has no orders of drugs.
    config:
      meta:
        grain: order and drug
        key: []
        no_key: There are no rows.
    data_tests: [checks]
