models:
  - name: eicu_pf_ratios
    config:
      meta:
        key: []
