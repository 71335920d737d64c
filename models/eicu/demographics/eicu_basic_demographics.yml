models:
  - name: eicu_basic_demographics
    config:
      alias: basic_demographics
      tags: [eicu_code]
      meta:
        key: []
