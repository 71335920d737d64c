models:
  - name: eicu_sofa_evidence
    config:
      meta:
        key: []
