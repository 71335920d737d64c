models:
  - name: rejected_drugs
    description: How many rows of each drug were left out of `study.drugs`, and why.
    config:
      meta:
        grain: database, drug and reason
        key: [source, name, reason]
        must:
          a reason has rows: rejected_rows > 0
    data_tests: [checks]
