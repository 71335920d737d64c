models:
  - name: eicu_vasoactive_notes
    description: Each note of one of SOFA's drugs in the treatment list, with the lower limit of its dose band.
    config:
      meta:
        grain: note of a drug
        key: []
        no_key: Two notes can give a dose band at one time.
        must:
          there is a lower limit: dose_above is not null and dose_above >= 0
    data_tests: [checks]
