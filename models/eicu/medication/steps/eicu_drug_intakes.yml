models:
  - name: eicu_drug_intakes
    description: Each volume of a blood product or of albumin on the flowsheet.
    config:
      meta:
        grain: flowsheet entry and drug
        key: []
        no_key: Two bags can be charted in one minute.
        must:
          a volume is positive: volume > 0
    data_tests: [checks]
