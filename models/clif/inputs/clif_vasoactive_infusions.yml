models:
  - name: clif_vasoactive_infusions
    description: >-
      Each period in which an order of a vasoactive drug ran at one rate, with its dose, or NULL if that is unknown.
    config:
      meta:
        grain: infusion at one rate
        key: []
        no_key: Two orders of a drug can start at one time.
        must:
          a dose is never 0: vaso_rate > 0
          every infusion ends: endtime is not null
    data_tests: [checks]
