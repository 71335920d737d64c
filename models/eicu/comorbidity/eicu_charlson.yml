models:
  - name: eicu_charlson
    config:
      alias: charlson
      meta:
        key: []
