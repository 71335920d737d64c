models:
  - name: urine_output_rate
    config:
      tags: [mimic_code]
      meta:
        key: []
        skill: urine-output-rate
