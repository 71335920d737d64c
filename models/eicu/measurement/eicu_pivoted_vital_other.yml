models:
  - name: eicu_pivoted_vital_other
    config:
      alias: pivoted_vital_other
      tags: [eicu_code]
      meta:
        key: []
