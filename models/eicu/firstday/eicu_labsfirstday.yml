models:
  - name: eicu_labsfirstday
    config:
      alias: labsfirstday
      tags: [eicu_code]
      meta:
        key: []
