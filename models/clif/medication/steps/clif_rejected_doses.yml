models:
  - name: clif_rejected_doses
    description: The numbers of medication rows with a dose that is unknown, an action that is, or no part in an infusion.
    config:
      meta:
        grain: source table, label and reason
        key: [source_table, label, reason]
    data_tests: [checks]
