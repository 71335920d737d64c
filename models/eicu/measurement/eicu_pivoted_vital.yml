models:
  - name: eicu_pivoted_vital
    config:
      alias: pivoted_vital
      tags: [eicu_code]
      meta:
        key: []
