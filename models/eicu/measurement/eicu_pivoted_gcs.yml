models:
  - name: eicu_pivoted_gcs
    config:
      alias: pivoted_gcs
      tags: [eicu_code]
      meta:
        key: []
