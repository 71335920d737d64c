models:
  - name: stg_prescriptions
    description: The columns of prescriptions that concepts use.
    config:
      meta:
        grain: prescribed drug
        key: []
        no_key: No concept needs the source's own row identifier.
        known_rows: {demo: 18087, v2.2: 15416708, v3.1: 20292611}
    data_tests: [expectations]
