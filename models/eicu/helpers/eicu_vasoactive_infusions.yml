models:
  - name: eicu_vasoactive_infusions
    config:
      meta:
        key: []
