unit_tests:
  # Each band gives its lower limit. Vasopressin is none of SOFA's drugs.
  - name: eicu_vasoactive_notes_read_dose_bands
    model: eicu_vasoactive_notes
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
    expect:
      format: csv
      rows: |
        drug,charttime,dose_above
        norepinephrine,2000-01-01 00:00:00,0.1
        epinephrine,2000-01-01 00:10:00,0
        dopamine,2000-01-01 00:20:00,0
        dopamine,2000-01-01 00:30:00,5
        dopamine,2000-01-01 00:40:00,15
        dobutamine,2000-01-01 00:50:00,0
