models:
  - name: eicu_oasis
    config:
      alias: oasis
      tags: [eicu_code]
      meta:
        key: []
