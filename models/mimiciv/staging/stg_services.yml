models:
  - name: stg_services
    description: The columns of services that concepts use.
    config:
      meta:
        grain: change of hospital service
        key: []
        no_key: No concept needs the source's own row identifier.
        known_rows: {demo: 319, v2.2: 468029, v3.1: 593071}
        must:
          identifiers are present: hadm_id is not null
          transfertime has kept its century: transfertime >= timestamp '2080-01-01'
        should:
          transfertime has kept its seconds: >-
            (select count(*) < 100 or max(extract(second from transfertime)) > 0 from @stg_services)
    data_tests:
      - checks
      - relationships:
          name: stg_services_belongs_to_stg_admissions
          arguments: {column_name: hadm_id, to: ref('stg_admissions'), field: hadm_id}
          config: {severity: warn}
