models:
  - name: eicu_suspicion_of_infection
    config:
      alias: suspicion_of_infection
      meta:
        key: []
        options: [culture_before_hours, culture_after_hours, infection_evidence_needed]
