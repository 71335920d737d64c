unit_tests:
  # 1: a nurse's total wins over its components, of which a missing one is normal.
  # 2: an examination needs a valid total or all three components. Sedation gives no score.
  # 3: each band in the treatment list gives its lower limit. 4: but not in a stay with a charted infusion.
  # 5: laboratory results, gases and pressures pass through.
  - name: eicu_sofa_evidence_reads_gcs_and_dose_bands
    model: eicu_sofa_evidence
    given:
      - {input: ref('eicu_treatments'), format: sql, fixture: whole_seed}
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
          stay_id
          4
      - input: ref('eicu_pivoted_lab')
        format: csv
        rows: |
          patientunitstayid,chartoffset,platelets,bilirubin,creatinine
          5,0,90,2,
          5,10,,,1.5
      - input: ref('eicu_pf_ratios')
        format: csv
        rows: |
          stay_id,charttime,pao2fio2ratio,is_ventilated
          5,2000-01-01 00:00:00,150,true
          5,2000-01-01 00:10:00,250,false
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
        3,2000-01-01 00:00:00,norepinephrine_above,0.1
        3,2000-01-01 00:10:00,epinephrine_above,0
        3,2000-01-01 00:20:00,dopamine_above,0
        3,2000-01-01 00:30:00,dopamine_above,5
        3,2000-01-01 00:40:00,dopamine_above,15
        3,2000-01-01 00:50:00,dobutamine_above,0
        5,2000-01-01 00:00:00,platelets,90
        5,2000-01-01 00:00:00,bilirubin,2
        5,2000-01-01 00:10:00,creatinine,1.5
        5,2000-01-01 00:00:00,ventilated_pf_ratio,150
        5,2000-01-01 00:10:00,unventilated_pf_ratio,250
        5,2000-01-01 00:00:00,mean_pressure,65
