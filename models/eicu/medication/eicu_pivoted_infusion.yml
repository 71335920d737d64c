models:
  - name: eicu_pivoted_infusion
    config:
      alias: pivoted_infusion
      tags: [eicu_code]
      meta:
        key: []
