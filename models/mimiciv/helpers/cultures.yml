models:
  - name: cultures
    config:
      meta:
        key: []
