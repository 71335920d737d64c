models:
  - name: eicu_oasis_inputs
    description: What both forms of OASIS score, except the nurses' vital signs.
    config:
      meta:
        grain: unit stay
        options: [apache_sentinel, no_artificial_airway, score_rules, unknown_values]
        key: [patientunitstayid]
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          ventilation is always known: mechvent is not null
          the APACHE sentinel is gone: apache_urine > 0
        stated:
          longest_total_item: length(gcs_item) between 1 and <n>
          airway_columns: coalesce(<name>, <name>, <name>, <name>, <name>) is not null
          no_airway: coalesce(airwaytype, '') <> <text>
          theatre_sources: not in (<list>)
          apache_ranges: case when <name> between <n> and <n> then
          most_urine: aps.urine <= <n>
          least_hours: pace.hours_covered >= <n>
          emergency_source: coalesce(patient.unitadmitsource, '') <> <text>
    data_tests: [checks]
