models:
  - name: sofa_evidence
    config:
      meta:
        key: []
