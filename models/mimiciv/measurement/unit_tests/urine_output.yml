unit_tests:
  # The entries of one time add up, and a charted 0 makes a row. A rejected entry makes none.
  - name: urine_output_adds_what_is_kept
    model: urine_output
    given:
      - input: ref('judged_urine')
        format: csv
        rows: |
          stay_id,counts_at,volume,rejection
          1,2150-01-01 12:00:00,100,
          1,2150-01-01 12:00:00,50,
          2,2150-01-01 12:00:00,-20,negative
          3,2150-01-01 12:00:00,40000,implausible
          4,2150-01-01 12:00:00,0,
          5,2150-01-01 12:00:00,,not measured
    expect:
      format: csv
      rows: |
        stay_id,urineoutput
        1,150
        4,0

  # The peers keep them all.
  - name: urine_output_keeps_every_entry_under_m4bench
    model: urine_output
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('judged_urine')
        format: csv
        rows: |
          stay_id,counts_at,volume,rejection
          1,2150-01-01 12:00:00,100,
          1,2150-01-01 12:00:00,50,
          2,2150-01-01 12:00:00,-20,negative
          3,2150-01-01 12:00:00,40000,implausible
          4,2150-01-01 12:00:00,0,
          5,2150-01-01 12:00:00,,not measured
    expect:
      format: csv
      rows: |
        stay_id,urineoutput
        1,150
        2,-20
        3,40000
        4,0
        5,
