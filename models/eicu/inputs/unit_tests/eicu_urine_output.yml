unit_tests:
  # Labels that pivoted_uo misses add to a volume; counts add nothing and make no row. A charted 0 makes one.
  - name: eicu_urine_output_adds_volumes_but_not_counts
    model: eicu_urine_output
    given:
      - input: ref('eicu_urine_entries')
        format: csv
        rows: |
          patientunitstayid,chartoffset,kind,volume,outputtotal
          1,60,volume,100,900
          1,60,missed_volume,50,900
          1,60,unmeasured,1,900
          1,120,unmeasured,2,2
          1,180,volume,0,0
    expect:
      format: csv
      rows: |
        stay_id,charttime,urineoutput
        1,2000-01-01 01:00:00,150
        1,2000-01-01 03:00:00,0
