models:
  - name: ref_mimic_sofa_24h
    config:
      alias: mimic_sofa_24h
      meta:
        key: []
        skill: sofa-score
