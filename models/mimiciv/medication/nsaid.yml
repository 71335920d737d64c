models:
  - name: nsaid
    config:
      tags: [mimic_code]
      meta:
        key: []
