models:
  - name: stg_microbiologyevents
    description: The columns of microbiologyevents that concepts use.
    config:
      meta:
        grain: microbiology result
        key: []
        no_key: No concept needs the source's own row identifier.
        known_rows: {demo: 2899, v2.2: 3228713, v3.1: 3988224}
    data_tests: [expectations]
