unit_tests:
  # By minute. 1: negative and unmeasured entries count, and the total is not summed. 2: zero stays. 3: a label that
  # eicu-code misses makes no row.
  - name: eicu_pivoted_uo_sums_each_time
    model: eicu_pivoted_uo
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_common_judged_urine'), rows: []}
      - input: ref('eicu_urine_entries')
        format: csv
        rows: |
          chartoffset,kind,volume,outputtotal
          1,volume,100,400
          1,volume,-30,500
          1,unmeasured,1,400
          1,missed_volume,200,900
          2,volume,0,0
          3,missed_volume,50,50
    expect:
      format: csv
      rows: |
        chartoffset,outputtotal,urineoutput
        1,500,71
        2,0,0
