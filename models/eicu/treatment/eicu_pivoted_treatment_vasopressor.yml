models:
  - name: eicu_pivoted_treatment_vasopressor
    config:
      alias: pivoted_treatment_vasopressor
      tags: [eicu_code]
      meta:
        key: []
