models:
  - name: apsiii_gases
    config:
      meta:
        key: []
