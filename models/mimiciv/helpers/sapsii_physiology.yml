models:
  - name: sapsii_physiology
    config:
      meta:
        key: []
