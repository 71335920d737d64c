unit_tests:
  # 1: therapists' values count under each label, as a fraction too. One out of range and a flow do not.
  # 2: beside a cannula the nurses' value is litres. 3: but not if the cannula was entered only after it.
  - name: eicu_charted_fio2_takes_percentages
    model: eicu_charted_fio2
    given:
      - {input: ref('eicu_respiratory_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_respiratorycharting')
        format: csv
        rows: |
          patientunitstayid,chartoffset,label,valuenum
          1,0,FiO2,100
          1,10,FIO2 (%),50
          1,30,O2 Percentage,0.4
          1,40,FiO2,5
          1,50,LPM O2,30
      - input: ref('eicu_pivoted_o2')
        format: csv
        rows: |
          patientunitstayid,chartoffset,entryoffset,o2_flow
          2,60,70,30
          3,60,70,30
      - input: ref('eicu_ventilation_statements')
        format: csv
        rows: |
          patientunitstayid,chartoffset,entryoffset,measure,wording
          2,60,70,HFNC,device: HFNC
          3,60,71,HFNC,device: HFNC
    expect:
      format: csv
      rows: |
        patientunitstayid,chartoffset,fio2
        1,0,100
        1,10,50
        1,30,40
        3,60,30
