models:
  - name: eicu_pivoted_uo
    config:
      alias: pivoted_uo
      tags: [eicu_code]
      meta:
        key: []
