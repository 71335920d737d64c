models:
  - name: eicu_pivoted_score
    config:
      alias: pivoted_score
      tags: [eicu_code]
      meta:
        key: []
