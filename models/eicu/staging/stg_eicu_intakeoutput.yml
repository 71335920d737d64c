models:
  - name: stg_eicu_intakeoutput
    description: What concepts use of intakeOutput.
    config:
      meta:
        grain: row of intakeOutput
        key: []
        no_key: No concept needs the source's own row identifier.
