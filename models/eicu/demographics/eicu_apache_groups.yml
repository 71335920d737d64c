models:
  - name: eicu_apache_groups
    config:
      alias: apache_groups
      tags: [eicu_code]
      meta:
        key: []
