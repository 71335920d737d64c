unit_tests:
  # 1: a nurse's total wins over its components, of which a missing one is normal.
  # 2: an examination needs a valid total or all three components. Sedation gives no score.
  # 5: laboratory results and pressures pass through.
  - name: eicu_sofa_measurements_read_both_sources_of_the_gcs
    model: eicu_sofa_measurements
    given:
      - input: ref('eicu_pivoted_gcs')
        format: csv
        rows: |
          patientunitstayid,chartoffset,gcs,gcsmotor,gcsverbal,gcseyes
          1,0,9,6,5,4
          1,10,,4,,
      - input: ref('stg_eicu_physicalexam')
        format: csv
        rows: |
          patientunitstayid,physicalexamoffset,gcs_item,valuenum
          2,0,3,3
          2,10,Eyes Score/2,2
          2,10,Motor Score/4,4
          2,10,Verbal Score/1,1
          2,20,Eyes Score/2,2
          2,30,Score/unable to score due to meds,
          2,40,2,2
          2,50,16,16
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
        1,2000-01-01 00:10:00,gcs,13
        2,2000-01-01 00:00:00,gcs,3
        2,2000-01-01 00:10:00,gcs,7
        5,2000-01-01 00:00:00,platelets,90
        5,2000-01-01 00:00:00,bilirubin,2
        5,2000-01-01 00:10:00,creatinine,1.5
        5,2000-01-01 00:00:00,mean_pressure,65
