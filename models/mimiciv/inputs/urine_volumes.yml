models:
  - name: urine_volumes
    description: >-
      Each entry of urine, believable or not, net of any irrigant that is charted as such. A total that was
      passed before the stay is left out.
    config:
      meta:
        grain: entry of urine
        options: [alternate_items, negative_urine]
        key: []
        no_key: Several entries, even equal ones, may share a charting time.
        row_count:
          at_most: "@stg_outputevents"
        must:
          an entry is not recorded before its time: recorded_at >= charttime
        stated:
          irrigant_stays_hours: charttime - interval '<n>' hour) as instilled_after
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: charttime, description: When the collection ended.}
      - {name: recorded_at, description: "When the volume was known; NULL if it is worked out from several entries."}
      - {name: item, description: "The database's own id or label of the entry, under which a rejection is counted."}
      - {name: volume, description: "The volume; NULL if urine was passed but not measured.", config: {meta: {unit: mL}}}
      - {name: counts_at, description: "The time under which it is added up: `charttime` but for a total from theatre."}
