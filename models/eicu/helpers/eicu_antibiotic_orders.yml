models:
  - name: eicu_antibiotic_orders
    config:
      meta:
        key: []
