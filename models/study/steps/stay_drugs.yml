models:
  - name: stay_drugs
    description: >-
      Each dose, infusion and order, on the clock of every stay that it goes to, or once if it goes to none.
    config:
      meta:
        grain: source row, drug and stay
        key: []
        no_key: The same dose can be given twice in one minute.
        row_count:
          at_least: "@drug_entries where rejection is null"
    data_tests: [checks]
