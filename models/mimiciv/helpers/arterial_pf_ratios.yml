models:
  - name: arterial_pf_ratios
    config:
      meta:
        key: []
