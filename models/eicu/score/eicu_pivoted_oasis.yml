models:
  - name: eicu_pivoted_oasis
    config:
      alias: pivoted_oasis
      tags: [eicu_code]
      meta:
        key: []
