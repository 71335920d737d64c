models:
  - name: vasoactive_agent
    config:
      tags: [mimic_code]
      meta:
        key: []
