models:
  - name: clif_sofa_infusions
    description: >-
      The rate of each of SOFA's drugs in each segment of vasoactive_agent, and the periods at an unknown dose.
    config:
      meta:
        grain: infusion at one rate
        key: []
        no_key: A known and an unknown dose of a drug can start at one time.
        row_count:
          at_least: "@clif_unknown_doses"
    data_tests: [checks]
