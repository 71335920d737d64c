models:
  - name: first_day_sofa_inputs
    config:
      meta:
        key: []
