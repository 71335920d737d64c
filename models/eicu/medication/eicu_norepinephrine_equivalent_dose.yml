models:
  - name: eicu_norepinephrine_equivalent_dose
    config:
      alias: norepinephrine_equivalent_dose
      meta:
        key: []
