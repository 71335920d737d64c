models:
  - name: ref_eicu_gcs
    config:
      alias: eicu_gcs
      meta:
        key: []
