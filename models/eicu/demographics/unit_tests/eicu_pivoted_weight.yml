unit_tests:
  # Only the weight from `patient` has no window. The window has no start, and repeats stay.
  - name: eicu_pivoted_weight_ends_before_minute_1440
    model: eicu_pivoted_weight
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - input: ref('eicu_weights')
        format: csv
        rows: |
          chartoffset,source_table,weight
          2000,patient,70
          -5000,intakeoutput,71
          1440,intakeoutput,72
          1439,infusiondrug,73
          1439,infusiondrug,73
          1440,infusiondrug,74
          1440,nursecharting,75
    expect:
      format: csv
      rows: |
        chartoffset,source_table,weight
        2000,patient,70
        -5000,intakeoutput,71
        1439,infusiondrug,73
        1439,infusiondrug,73
