models:
  - name: eicu_urine_entries
    description: The output entries that may be urine, each with its kind.
    config:
      meta:
        grain: entry of urine
        key: []
        no_key: Several entries, even equal ones, may share a charting time.
        row_count:
          at_most: "@stg_eicu_intakeoutput"
        must:
          the kind is known: kind in ('volume', 'unmeasured', 'missed_volume', 'missed_unmeasured')
          a row has a volume: volume is not null
        stated:
          counts: outputs.label = 'Urine' and outputs.volume in (<list>)
          foley_pattern: where lower(label) like <text>
          foley_unless: and not contains_any('label', [<list>])
    data_tests: [checks]
