models:
  - name: stg_eicu_apachepatientresult
    description: What concepts use of apachePatientResult.
    config:
      meta:
        grain: row of apachePatientResult
        key: []
        no_key: No concept needs the source's own row identifier.
