models:
  - name: stg_d_items
    description: The label of each ICU item.
    config:
      meta:
        grain: item
        key: [itemid]
    data_tests: [checks]
