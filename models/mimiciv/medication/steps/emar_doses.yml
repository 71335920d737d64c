models:
  - name: emar_doses
    description: Each row of emar that names a drug of the seed `drugs`, with the sum of what was given.
    config:
      meta:
        grain: event and drug
        key: []
        no_key: The same dose can be given twice in one minute.
        must:
          a row that is kept shows that the drug was given: rejection is not null or evidence is not null
    data_tests: [checks]
