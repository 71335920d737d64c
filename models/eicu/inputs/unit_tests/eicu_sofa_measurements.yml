unit_tests:
  # 1: only an assessment with a total counts. 5: laboratory results and pressures pass through.
  - name: eicu_sofa_measurements_keep_what_has_a_value
    model: eicu_sofa_measurements
    given:
      - input: ref('eicu_gcs_assessments')
        format: csv
        rows: |
          patientunitstayid,chartoffset,gcs,gcsmotor
          1,0,9,6
          1,10,,4
      - input: ref('eicu_pivoted_lab')
        format: csv
        rows: |
          patientunitstayid,chartoffset,platelets,bilirubin,creatinine
          5,0,90,2,
          5,10,,,1.5
      - input: ref('eicu_mean_pressures')
        format: csv
        rows: |
          stay_id,charttime,mean_pressure
          5,2000-01-01 00:00:00,65
    expect:
      format: csv
      rows: |
        stay_id,charttime,measure,reading
        1,2000-01-01 00:00:00,gcs,9
        5,2000-01-01 00:00:00,platelets,90
        5,2000-01-01 00:00:00,bilirubin,2
        5,2000-01-01 00:10:00,creatinine,1.5
        5,2000-01-01 00:00:00,mean_pressure,65
