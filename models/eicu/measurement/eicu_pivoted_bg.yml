models:
  - name: eicu_pivoted_bg
    config:
      alias: pivoted_bg
      tags: [eicu_code]
      meta:
        key: []
