models:
  - name: eicu_pivoted_lab
    config:
      alias: pivoted_lab
      tags: [eicu_code]
      meta:
        key: []
