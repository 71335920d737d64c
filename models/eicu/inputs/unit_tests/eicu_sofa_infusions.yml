unit_tests:
  # A note counts for a drug that the stay never charts, and while a dose is unknown, but not beside a known dose.
  - name: eicu_sofa_infusions_take_notes_that_say_more
    model: eicu_sofa_infusions
    given:
      - input: ref('eicu_vasoactive_notes')
        format: csv
        rows: |
          stay_id,drug,charttime,dose_above
          4,dopamine,2000-01-01 01:00:00,5
          4,epinephrine,2000-01-01 00:00:00,0.1
          4,epinephrine,2000-01-01 01:00:00,0.1
      - input: ref('eicu_vasoactive_infusions')
        format: csv
        rows: |
          stay_id,drug,starttime,endtime,vaso_rate
          4,epinephrine,2000-01-01 00:00:00,2000-01-01 01:00:00,
          4,epinephrine,2000-01-01 01:00:00,2000-01-01 02:00:00,0.2
      - input: ref('eicu_unknown_doses')
        format: csv
        rows: |
          stay_id,drug,starttime,endtime
          4,epinephrine,2000-01-01 00:00:00,2000-01-01 01:00:00
    expect:
      format: csv
      rows: |
        drug,starttime,endtime,vaso_rate,dose_above
        dopamine,2000-01-01 01:00:00,2000-01-01 01:00:00,,5
        epinephrine,2000-01-01 00:00:00,2000-01-01 00:00:00,,0.1
        epinephrine,2000-01-01 00:00:00,2000-01-01 01:00:00,,0
        epinephrine,2000-01-01 01:00:00,2000-01-01 02:00:00,0.2,
