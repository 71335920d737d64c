models:
  - name: stg_clif_patient
    description: What concepts use of clif_patient.
    config:
      meta:
        grain: row of clif_patient
        key: []
        no_key: An organ donor can have a row for each time of death.
        options: [clif_timezone]
