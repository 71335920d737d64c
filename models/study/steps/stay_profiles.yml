models:
  - name: stay_profiles
    description: The patient of each stay, with race and unit in shared groups, and survival from ICU entry.
    config:
      meta:
        grain: ICU stay
        key: [source, stay_id]
    data_tests: [checks]
unit_tests:
  - name: stay_profiles_censor_at_the_end_of_follow_up
    model: stay_profiles
    given:
      - {input: ref('words'), format: sql, fixture: whole_seed}
      - input: ref('study_profiles')
        format: csv
        rows: |
          stay_id,race,unit,days_to_death,follow_up_days
          1,WHITE - RUSSIAN,Neuro Surgical Intensive Care Unit (Neuro SICU),0,365
          2,HISPANIC/LATINO - CUBAN,Medical/Surgical Intensive Care Unit (MICU/SICU),365,365
          3,ASIAN - CHINESE,Medical Intensive Care Unit (MICU),366,365
          4,,Trauma SICU (TSICU),,365
          5,BLACK/CAPE VERDEAN,PACU,-1,365
      - {input: ref('clif_study_profiles'), rows: []}
      - input: ref('eicu_study_profiles')
        format: csv
        rows: |
          stay_id,race,unit,days_to_death,follow_up_days
          1,Caucasian,CSICU,1.5,1.5
          2,Other/Unknown,Med-Surg ICU,,2.5
          3,Native American,,,
    expect:
      format: csv
      rows: |
        source,stay_id,race_group,unit_type,survival_days,survival_event,follow_up_days
        mimic-iv,1,white,neuro,0,1,365
        mimic-iv,2,hispanic,medical_surgical,365,1,365
        mimic-iv,3,asian,medical,365,0,365
        mimic-iv,4,unknown,surgical,365,0,365
        mimic-iv,5,black,other,,,
        eicu,1,white,cardiac,1.5,1,1.5
        eicu,2,unknown,medical_surgical,2.5,0,2.5
        eicu,3,other,,,,
