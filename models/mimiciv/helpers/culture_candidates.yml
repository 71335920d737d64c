models:
  - name: culture_candidates
    config:
      meta:
        key: []
        options: [culture_before_hours, culture_after_hours]
