unit_tests:
  # Of the fluid chart's weights at one time the largest in kg counts, or else the one in pounds.
  - name: eicu_weights_prefer_kilograms
    model: eicu_weights
    given:
      - {input: ref('stg_eicu_patient'), rows: []}
      - input: ref('eicu_weight_entries')
        format: csv
        rows: |
          patientunitstayid,chartoffset,source_table,weight_type,weight,in_pounds
          1,1,intakeoutput,daily,70,false
          1,1,intakeoutput,daily,71,false
          1,1,intakeoutput,daily,90,true
          1,2,intakeoutput,daily,58,true
          1,2,infusiondrug,daily,60,false
    expect:
      format: csv
      rows: |
        chartoffset,source_table,weight
        1,intakeoutput,71
        2,intakeoutput,58
        2,infusiondrug,60
