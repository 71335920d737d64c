models:
  - name: eicu_sepsis3
    config:
      alias: sepsis3
      meta:
        key: []
