models:
  - name: eicu_infusion_doses
    description: Each reading of a vasoactive drug, with its dose where that can be known, and the limit of belief.
    config:
      meta:
        grain: reading and drug
        key: []
        no_key: A drug can be charted several times in one minute.
        must:
          a dose is not negative: dose >= 0
    data_tests: [checks]
