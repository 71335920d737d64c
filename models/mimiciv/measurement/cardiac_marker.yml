models:
  - name: cardiac_marker
    config:
      tags: [mimic_code]
      meta:
        key: []
