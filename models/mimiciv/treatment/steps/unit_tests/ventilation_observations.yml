unit_tests:
  # Stay 1: a tracheostomy outranks an invasive mode. 2: that outranks a mask. 3: a non-invasive mode outranks high flow.
  # 4: None is a class. 5: a mode needs no device. 6: an unlisted mode and a mask without its trailing space show nothing.
  # 7: nor does a tube as second device. 8 to 10: a mask in a later place is not seen.
  - name: ventilation_observations_take_the_most_intensive_class
    model: ventilation_observations
    overrides: {vars: {definitions: m4bench}}
    given: &given
      - {input: ref('procedure_items'), format: sql, fixture: whole_seed}
      - {input: ref('stg_procedureevents'), rows: []}
      - {input: ref('ventilation_evidence'), format: sql, fixture: whole_seed}
      - input: ref('ventilator_setting')
        format: csv
        rows: |
          stay_id,ventilator_mode,ventilator_mode_hamilton
          1,CMV,
          2,CPAP/PSV,
          3,,NIV
          5,,ASV
          6,,SPONT
      - input: ref('oxygen_delivery')
        format: csv
        rows: |
          stay_id,o2_delivery_device_1,o2_delivery_device_2,o2_delivery_device_3,o2_delivery_device_4
          1,"Trach mask ",,,
          2,"Bipap mask ",,,
          3,High flow nasal cannula,,,
          4,None,,,
          6,Bipap mask,,,
          7,Face tent,Endotracheal tube,,
          8,High flow nasal cannula,"Bipap mask ",,
          9,Nasal cannula,,"CPAP mask ",
          10,,,,"Bipap mask "
    expect:
      format: csv
      rows: |
        stay_id,ventilation_status
        1,Tracheostomy
        2,InvasiveVent
        3,NonInvasiveVent
        4,None
        5,InvasiveVent
        7,SupplementalOxygen
        8,HFNC
        9,SupplementalOxygen

  # Stays 8 to 10 change.
  - name: ventilation_observations_see_a_mask_in_any_place
    model: ventilation_observations
    overrides: {vars: {definitions: mimic-code}}
    given: *given
    expect:
      format: csv
      rows: |
        stay_id,ventilation_status
        1,Tracheostomy
        2,InvasiveVent
        3,NonInvasiveVent
        4,None
        5,InvasiveVent
        7,SupplementalOxygen
        8,NonInvasiveVent
        9,NonInvasiveVent
        10,NonInvasiveVent
