models:
  - name: eicu_diagnosis_codes
    config:
      meta:
        key: []
