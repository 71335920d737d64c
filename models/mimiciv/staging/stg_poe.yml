models:
  - name: stg_poe
    description: The orders of a code status.
    config:
      meta:
        grain: order
        key: [poe_id]
    data_tests: [guarantees]
