unit_tests:
  - name: eicu_invasive_ventilation_is_not_a_mask
    model: eicu_invasive_ventilation
    given:
      - input: ref('eicu_ventilation')
        format: csv
        rows: |
          patientunitstayid,startoffset,endoffset,ventilation_status
          4,0,60,InvasiveVent
          4,60,120,NonInvasiveVent
    expect:
      rows:
        - {stay_id: 4, starttime: "2000-01-01 00:00:00", endtime: "2000-01-01 01:00:00"}
