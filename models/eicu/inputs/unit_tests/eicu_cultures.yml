unit_tests:
  # 1: the rows of one time and site are one culture, positive if anything grew. 2: a mention counts once, without a
  #    result.
  - name: eicu_cultures_groups_results_and_mentions
    model: eicu_cultures
    given:
      - {input: ref('eicu_treatments'), format: sql, fixture: whole_seed}
      - input: ref('eicu_linked_stays')
        format: csv
        rows: |
          patientunitstayid,filed_under,shift
          1,1,0
          2,2,0
      - input: ref('stg_eicu_microlab')
        format: csv
        rows: |
          patientunitstayid,culturetakenoffset,culturesite,organism
          1,0,Blood,no growth
          1,0,Blood,Escherichia coli
          1,0,Blood,Escherichia coli
          1,0,Urine,no growth
          1,60,,no growth
      - input: ref('stg_eicu_treatment')
        format: csv
        rows: |
          patientunitstayid,treatmentoffset,treatmentstring
          2,90,infectious diseases|cultures / immuno-assays|cultures|blood
          2,30,infectious diseases|cultures / immuno-assays|cultures|blood
          2,10,infectious diseases|cultures / immuno-assays|immuno-assays
    expect:
      format: csv
      rows: |
        subject_id,micro_specimen_id,culture_time,specimen,is_positive
        1,1,2000-01-01 00:00:00,Blood,1
        1,2,2000-01-01 00:00:00,Urine,0
        1,3,2000-01-01 01:00:00,Unknown,0
        2,1,2000-01-01 00:30:00,infectious diseases|cultures / immuno-assays|cultures|blood,-1
