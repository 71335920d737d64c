models:
  - name: suspicion_of_infection
    config:
      tags: [mimic_code]
      meta:
        key: []
        skill: suspicion-of-infection
