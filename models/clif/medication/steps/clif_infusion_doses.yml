models:
  - name: clif_infusion_doses
    description: >-
      Each row of a systemic infusion, with its dose and from when that could be known, or else why it is unknown.
    config:
      meta:
        grain: charted row
        key: []
        no_key: Rows can repeat.
        row_count:
          equals: "@clif_infusion_entries where rejection is null"
        must:
          a running drug has a dose or a doubt: (state = 'running') = (dose is not null or doubt is not null)
          a dose is never 0: dose > 0
    data_tests: [checks]
