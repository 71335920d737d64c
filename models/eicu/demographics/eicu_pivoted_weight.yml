models:
  - name: eicu_pivoted_weight
    config:
      alias: pivoted_weight
      tags: [eicu_code]
      meta:
        key: []
