models:
  - name: eicu_pivoted_med
    config:
      alias: pivoted_med
      tags: [eicu_code]
      meta:
        key: []
