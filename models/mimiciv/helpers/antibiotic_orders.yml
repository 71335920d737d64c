models:
  - name: antibiotic_orders
    config:
      meta:
        key: []
