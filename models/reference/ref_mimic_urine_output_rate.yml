models:
  - name: ref_mimic_urine_output_rate
    config:
      alias: mimic_urine_output_rate
      meta:
        key: []
        skill: urine-output-rate
