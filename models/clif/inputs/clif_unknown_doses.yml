models:
  - name: clif_unknown_doses
    description: >-
      Each period in which an order of a vasoactive drug ran at an unknown dose.
    config:
      meta:
        grain: infusion at an unknown dose
        key: []
        no_key: Two orders of a drug can start at one time.
        row_count:
          at_most: "@clif_vasoactive_infusions"
    data_tests: [checks]
