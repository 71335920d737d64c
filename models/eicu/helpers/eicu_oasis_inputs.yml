models:
  - name: eicu_oasis_inputs
    config:
      meta:
        key: []
