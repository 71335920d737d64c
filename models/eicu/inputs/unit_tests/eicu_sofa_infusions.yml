unit_tests:
  # 3: each band in the treatment list gives its lower limit. 4: but not in a stay with a charted infusion, whose
  # unknown dose is above 0.
  - name: eicu_sofa_infusions_read_dose_bands
    model: eicu_sofa_infusions
    given:
      - {input: ref('eicu_treatments'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_treatment')
        format: csv
        rows: |
          patientunitstayid,treatmentoffset,treatmentstring
          3,0,cardiovascular|shock|vasopressors|norepinephrine > 0.1 micrograms/kg/min
          3,10,cardiovascular|shock|vasopressors|epinephrine <= 0.1 micrograms/kg/min
          3,20,cardiovascular|shock|vasopressors|dopamine <= 5 micrograms/kg/min
          3,30,cardiovascular|shock|vasopressors|dopamine  5-15 micrograms/kg/min
          3,40,cardiovascular|shock|vasopressors|dopamine >15 micrograms/kg/min
          3,50,cardiovascular|shock|inotropic agent|dobutamine
          3,60,cardiovascular|shock|vasopressors|vasopressin
          4,0,cardiovascular|shock|vasopressors|norepinephrine > 0.1 micrograms/kg/min
      - input: ref('eicu_vasoactive_infusions')
        format: csv
        rows: |
          stay_id,drug,starttime,endtime,vaso_rate
          4,epinephrine,2000-01-01 00:00:00,2000-01-01 01:00:00,
          4,epinephrine,2000-01-01 01:00:00,2000-01-01 02:00:00,0.2
    expect:
      format: csv
      rows: |
        stay_id,drug,starttime,endtime,vaso_rate,dose_above
        3,norepinephrine,2000-01-01 00:00:00,2000-01-01 00:00:00,,0.1
        3,epinephrine,2000-01-01 00:10:00,2000-01-01 00:10:00,,0
        3,dopamine,2000-01-01 00:20:00,2000-01-01 00:20:00,,0
        3,dopamine,2000-01-01 00:30:00,2000-01-01 00:30:00,,5
        3,dopamine,2000-01-01 00:40:00,2000-01-01 00:40:00,,15
        3,dobutamine,2000-01-01 00:50:00,2000-01-01 00:50:00,,0
        4,epinephrine,2000-01-01 00:00:00,2000-01-01 01:00:00,,0
        4,epinephrine,2000-01-01 01:00:00,2000-01-01 02:00:00,0.2,
