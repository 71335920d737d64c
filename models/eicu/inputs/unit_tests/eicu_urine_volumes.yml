unit_tests:
  # Labels that eicu-code misses have a volume, and counts have none. A count of 0 is no entry, but a volume of 0 is.
  - name: eicu_urine_volumes_take_no_count_for_a_volume
    model: eicu_urine_volumes
    given:
      - input: ref('eicu_urine_entries')
        format: csv
        rows: |
          patientunitstayid,chartoffset,kind,volume
          1,60,volume,100
          1,60,missed_volume,50
          1,120,unmeasured,2
          1,130,missed_unmeasured,1
          1,140,missed_unmeasured,0
          1,180,volume,0
    expect:
      format: csv
      rows: |
        stay_id,charttime,volume
        1,2000-01-01 01:00:00,100
        1,2000-01-01 01:00:00,50
        1,2000-01-01 02:00:00,
        1,2000-01-01 02:10:00,
        1,2000-01-01 03:00:00,0
