models:
  - name: ref_eicu_oasis
    config:
      alias: eicu_oasis
      meta:
        key: []
