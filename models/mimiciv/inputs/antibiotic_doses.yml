models:
  - name: antibiotic_doses
    description: Doses of systemic antibiotics that were charted at the bedside, and may have no order.
    config:
      meta:
        grain: charted dose
        options: [antibiotic_antifungals, drug_lists]
        key: []
        no_key: A dose can be charted twice.
        stated:
          covered_hours: orders.starttime - interval '<n>' hour <= given.starttime
        row_count:
          at_most: "@stg_inputevents"
        must:
          a dose has a name and both times: antibiotic is not null and coalesce(endtime >= starttime, false)
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay that the dose is charted under.}
      - {name: antibiotic, description: "The drug's name, as charted."}
      - {name: antibiotic_source, description: The source table.}
      - {name: starttime, description: When the dose starts.}
      - {name: endtime, description: When it ends.}
