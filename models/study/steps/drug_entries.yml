models:
  - name: drug_entries
    description: Each database's doses, infusions and orders, with route, frequency and dose read from their words.
    config:
      meta:
        grain: source row and drug
        key: []
        no_key: The same dose can be given twice in one minute.
        options: [as_needed_orders]
        must:
          a dose is positive: dose > 0
    data_tests: [checks]
