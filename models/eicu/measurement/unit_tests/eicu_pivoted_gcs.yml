unit_tests:
  # By minute. 1: the lowest total of both labels and all entry times. 2 to 5: the limits of a total.
  # 6: an impossible minimum hides a valid total, and components are unchecked.
  # 7: a Best Response label, or the category of vital signs, makes no row.
  - name: eicu_pivoted_gcs_takes_the_minimum
    model: eicu_pivoted_gcs
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          chartoffset,entryoffset,category,label,name,value,valuenum
          1,0,Scores,Glasgow coma score,GCS Total,12,12
          1,9,Other Vital Signs and Infusions,Score (Glasgow Coma Scale),Value,10,10
          2,0,Scores,Glasgow coma score,GCS Total,2,2
          3,0,Scores,Glasgow coma score,GCS Total,3,3
          4,0,Other Vital Signs and Infusions,Glasgow coma score,GCS Total,15,15
          5,0,Scores,Glasgow coma score,GCS Total,16,16
          6,0,Scores,Glasgow coma score,GCS Total,0,0
          6,0,Scores,Glasgow coma score,GCS Total,14,14
          6,0,Scores,Glasgow coma score,Motor,9,9
          6,0,Scores,Glasgow coma score,Verbal,0,0
          6,0,Scores,Glasgow coma score,Eyes,4,4
          6,0,Scores,Glasgow coma score,Eyes,2,2
          7,0,Other Vital Signs and Infusions,Best Motor Response,Value,4,4
          7,0,Vital Signs,Glasgow coma score,GCS Total,10,10
    expect:
      format: csv
      rows: |
        chartoffset,gcs,gcsmotor,gcsverbal,gcseyes
        1,10,,,
        3,3,,,
        4,15,,,
        6,,9,0,2
