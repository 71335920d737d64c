models:
  - name: eicu_pivoted_o2
    config:
      alias: pivoted_o2
      tags: [eicu_code]
      meta:
        key: []
