unit_tests:
  # 1, 2: both ends of the window count, and the minutes beyond them do not. 3: the earlier of equal totals.
  # 4: without a total, the filled components are summed. 5: a charted total overrides its components. 6: no data.
  - name: eicu_first_day_gcs_takes_the_worst_assessment
    model: eicu_first_day_gcs
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_gcs_assessments'), rows: []}
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid
          1
          2
          3
          4
          5
          6
      - input: ref('eicu_common_first_days')
        format: csv
        rows: |
          stay_id,window_start,window_end
          1,1999-12-31 18:00:00,2000-01-02 00:00:00
          2,1999-12-31 18:00:00,2000-01-02 00:00:00
          3,1999-12-31 18:00:00,2000-01-02 00:00:00
          4,1999-12-31 18:00:00,2000-01-02 00:00:00
          5,1999-12-31 18:00:00,2000-01-02 00:00:00
          6,1999-12-31 18:00:00,2000-01-02 00:00:00
      - input: ref('eicu_pivoted_gcs')
        format: csv
        rows: |
          patientunitstayid,chartoffset,gcs,gcsmotor,gcsverbal,gcseyes
          1,-361,3,1,1,1
          1,-360,10,5,3,2
          2,1440,9,,,
          2,1441,3,1,1,1
          3,20,10,4,3,3
          3,10,10,6,1,3
          4,10,12,5,4,3
          4,20,,2,,
          5,10,14,1,1,1
          5,20,13,6,4,3
    expect:
      format: csv
      rows: |
        patientunitstayid,gcs_min,gcs_motor,gcs_verbal,gcs_eyes,gcs_measured
        1,10,5,3,2,1
        2,9,6,5,4,1
        3,10,6,1,3,1
        4,11,2,5,4,1
        5,13,6,4,3,1
        6,15,6,5,4,0
