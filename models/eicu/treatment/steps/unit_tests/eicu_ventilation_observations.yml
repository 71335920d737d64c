unit_tests:
  # 1: devices in any case. A Venturi mask is no ventilator. 3: FiO2 and a PEEP of 0 show nothing.
  # 6: an airway at offset 0 has no time, and a tracheostomy alone shows nothing.
  - name: eicu_ventilation_statements_classify_five_tables
    model: eicu_ventilation_statements
    given:
      - {input: ref('eicu_respiratory_items'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_ventilation_evidence'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_treatment_notes'), rows: []}
      - input: ref('eicu_pivoted_o2')
        format: csv
        rows: |
          patientunitstayid,chartoffset,o2_device
          1,0,Vent
          1,10,venturi mask
          1,20,BiPAP/CPAP
          1,30,HFNC
          1,40,RA
          1,50,nasal cannula
          1,50,ventilator
          1,60,other
          3,30,bipap
          3,60,nc
          6,30,trach collar
      - input: ref('stg_eicu_treatment')
        format: csv
        rows: |
          patientunitstayid,treatmentoffset,treatmentstring
          2,0,pulmonary|ventilation and oxygenation|mechanical ventilation
          2,10,pulmonary|ventilation and oxygenation|mechanical ventilation|non-invasive ventilation
          2,20,pulmonary|ventilation and oxygenation|ventilator weaning
      - input: ref('stg_eicu_respiratorycharting')
        format: csv
        rows: |
          patientunitstayid,chartoffset,label,value,valuenum
          1,70,O2 Device,Bi-PAP,
          3,0,PEEP,5,5
          3,10,Tidal Volume (set),450,450
          3,40,Tidal Volume (set),450,450
          3,45,FiO2,40,40
          3,50,PEEP,0,0
          3,70,PEEP,5,5
          4,10,PEEP,5,5
          4,30,PEEP,5,5
          5,20,PEEP,5,5
          6,40,PEEP,5,5
      - input: ref('stg_eicu_careplangeneral')
        format: csv
        rows: |
          patientunitstayid,cplitemoffset,cplitemvalue
          4,0,Intubated/oral ETT
          4,20,Not intubated/normal airway
          5,0,Non-invasive ventilation
          5,10,Not intubated/normal airway
          5,30,Spontaneous - adequate
          5,40,Ventilated - chronic dependency
          6,25,Intubated/trach-chronic
      - input: ref('stg_eicu_respiratorycare')
        format: csv
        rows: |
          patientunitstayid,respcarestatusoffset,airwaytype
          6,0,Oral ETT
          6,10,Oral ETT
          6,20,Tracheostomy
    expect:
      format: csv
      rows: &statements |
        patientunitstayid,chartoffset,measure,priority,is_plan
        1,0,InvasiveVent,4,false
        1,10,SupplementalOxygen,7,false
        1,20,NonInvasiveVent,1,false
        1,30,HFNC,6,false
        1,40,None,8,false
        1,50,SupplementalOxygen,7,false
        1,50,InvasiveVent,4,false
        1,70,NonInvasiveVent,1,false
        2,0,InvasiveVent,4,false
        2,10,NonInvasiveVent,1,false
        2,10,InvasiveVent,4,false
        2,20,InvasiveVent,4,false
        3,0,Settings,12,false
        3,10,VolumeSettings,11,false
        3,30,NonInvasiveVent,1,false
        3,40,VolumeSettings,11,false
        3,60,SupplementalOxygen,7,false
        3,70,Settings,12,false
        4,0,InvasiveVent,4,true
        4,10,Settings,12,false
        4,20,NotIntubated,10,true
        4,30,Settings,12,false
        5,0,NonInvasiveVent,1,true
        5,10,NotIntubated,10,true
        5,20,Settings,12,false
        5,30,Unventilated,9,true
        5,40,InvasiveVent,4,true
        6,10,InvasiveVent,4,false
        6,30,Tracheostomy,5,false
        6,40,Settings,12,false

  # 1: of two devices at one time the more intensive wins.
  # 2: non-invasive ventilation filed below mechanical ventilation is not invasive.
  # 3: settings take the class last stated. Without one only a volume counts.
  # 4: "not intubated" ends invasive ventilation, also for later settings. 5: but not a mask.
  # 6: settings after a collar are invasive.
  - name: eicu_ventilation_observations_resolve_those_statements
    model: eicu_ventilation_observations
    given:
      - {input: ref('eicu_ventilation_statements'), format: csv, rows: *statements}
    expect:
      format: csv
      rows: |
        stay_id,charttime,ventilation_status,is_plan
        1,2000-01-01 00:00:00,InvasiveVent,false
        1,2000-01-01 00:10:00,SupplementalOxygen,false
        1,2000-01-01 00:20:00,NonInvasiveVent,false
        1,2000-01-01 00:30:00,HFNC,false
        1,2000-01-01 00:40:00,None,false
        1,2000-01-01 00:50:00,InvasiveVent,false
        1,2000-01-01 01:10:00,NonInvasiveVent,false
        2,2000-01-01 00:00:00,InvasiveVent,false
        2,2000-01-01 00:10:00,NonInvasiveVent,false
        2,2000-01-01 00:20:00,InvasiveVent,false
        3,2000-01-01 00:10:00,InvasiveVent,false
        3,2000-01-01 00:30:00,NonInvasiveVent,false
        3,2000-01-01 00:40:00,NonInvasiveVent,false
        3,2000-01-01 01:00:00,SupplementalOxygen,false
        4,2000-01-01 00:00:00,InvasiveVent,true
        4,2000-01-01 00:10:00,InvasiveVent,false
        4,2000-01-01 00:20:00,Unventilated,true
        5,2000-01-01 00:00:00,NonInvasiveVent,true
        5,2000-01-01 00:20:00,NonInvasiveVent,false
        5,2000-01-01 00:30:00,Unventilated,true
        5,2000-01-01 00:40:00,InvasiveVent,true
        6,2000-01-01 00:10:00,InvasiveVent,false
        6,2000-01-01 00:30:00,Tracheostomy,false
        6,2000-01-01 00:40:00,InvasiveVent,false
