models:
  - name: ref_mimic_suspicion_infection
    config:
      alias: mimic_suspicion_infection
      meta:
        key: []
        skill: suspicion-of-infection
