models:
  - name: urine_collections
    config:
      meta:
        key: []
