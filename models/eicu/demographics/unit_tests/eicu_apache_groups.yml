unit_tests:
  # 1 to 5 are listed, one with its misspelling. Another case (6) and a part of a name (7) are not.
  # Without a diagnosis (8) the group is unknown.
  - name: eicu_apache_groups_match_whole_diagnoses
    model: eicu_apache_groups
    given:
      - {input: ref('eicu_diagnosis_groups'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid,apacheadmissiondx
          1,"Sepsis, pulmonary"
          2,Rhythm disturbance (ventricular)
          3,GI perforation/rupture
          4,"Efffusion, pericardial"
          5,Asthma
          6,asthma
          7,Sepsis
          8,
    expect:
      format: csv
      rows: |
        patientunitstayid,apachedxgroup
        1,Sepsis
        2,CardiacArrest
        3,GIBleed
        4,CVOther
        5,Asthma-Emphys
        6,Other
        7,Other
        8,
