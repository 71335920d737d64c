models:
  - name: stg_services
    description: The columns of services that concepts use.
    config:
      meta:
        grain: change of hospital service
        key: []
        no_key: No concept needs the source's own row identifier.
        known_rows: {demo: 319, v2.2: 468029, v3.1: 593071}
    data_tests: [expectations]
