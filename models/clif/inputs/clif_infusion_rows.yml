models:
  - name: clif_infusion_rows
    description: >-
      Each infusion of a vasoactive drug at one rate, which may be unknown.
    config:
      meta:
        grain: infusion at one rate
        key: []
        no_key: Two orders of a drug can start at one time.
        row_count:
          equals: "@clif_vasoactive_infusions"
    data_tests: [checks]
