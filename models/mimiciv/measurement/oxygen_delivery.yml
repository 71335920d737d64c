models:
  - name: oxygen_delivery
    config:
      tags: [mimic_code]
      meta:
        key: []
        options: [oxygen_device_order]
