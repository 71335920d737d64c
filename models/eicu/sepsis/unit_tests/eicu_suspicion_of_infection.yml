unit_tests:
  # 1, 2: a culture counts from 72 hours before to 24 after. 3: a minute outside, it does not.
  # 4: one of the same minute counts, even under this set. 9: an order without a time has none.
  - name: eicu_cultures_of_the_same_minute_are_candidates_under_every_set
    model: eicu_common_culture_candidates
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_antibiotic_orders')
        format: csv
        rows: |
          subject_id,stay_id,ab_id,antibiotic_time
          1,1,1,2000-01-01 00:00:00
          2,2,1,2000-01-01 00:00:00
          3,3,1,2000-01-01 00:00:00
          4,4,1,2000-01-01 00:00:00
          9,9,1,
      - input: ref('eicu_cultures')
        format: csv
        rows: |
          subject_id,micro_specimen_id,chartdate,charttime,culture_time,specimen,is_positive
          1,1,1999-12-29,1999-12-29 00:00:00,1999-12-29 00:00:00,Blood,1
          2,2,2000-01-02,2000-01-02 00:00:00,2000-01-02 00:00:00,Blood,-1
          3,3,1999-12-28,1999-12-28 23:59:00,1999-12-28 23:59:00,Blood,1
          3,4,2000-01-02,2000-01-02 00:01:00,2000-01-02 00:01:00,Blood,1
          4,5,2000-01-01,2000-01-01 00:00:00,2000-01-01 00:00:00,Blood,-1
          4,6,2000-01-01,2000-01-01 00:00:00,2000-01-01 00:00:00,Blood,0
          9,7,2000-01-01,2000-01-01 00:00:00,2000-01-01 00:00:00,Blood,-1
    expect:
      format: csv
      rows: |
        subject_id,micro_specimen_id,side
        1,1,before
        2,2,after
        4,5,after
        4,6,after

  - name: eicu_culture_candidates_follow_the_window_option
    model: eicu_common_culture_candidates
    overrides: {vars: {definitions: m4bench, culture_before_hours: 1}}
    given:
      - input: ref('eicu_antibiotic_orders')
        format: csv
        rows: |
          subject_id,stay_id,ab_id,antibiotic_time
          1,1,1,2000-01-01 00:00:00
          2,2,1,2000-01-01 00:00:00
          3,3,1,2000-01-01 00:00:00
      - input: ref('eicu_cultures')
        format: csv
        rows: |
          subject_id,micro_specimen_id,chartdate,charttime,culture_time,specimen,is_positive
          1,1,1999-12-31,1999-12-31 23:00:00,1999-12-31 23:00:00,Blood,-1
          3,2,1999-12-31,1999-12-31 22:59:00,1999-12-31 22:59:00,Blood,1
    expect:
      format: csv
      rows: |
        subject_id,micro_specimen_id,side
        1,1,before

  - name: eicu_laboratory_culture_beats_a_mention_of_the_same_time
    model: eicu_common_suspicion_of_infection
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_antibiotic_orders')
        format: csv
        rows: |
          subject_id,stay_id,ab_id,antibiotic_time
          4,4,1,2000-01-01 00:00:00
      - input: ref('eicu_common_culture_candidates')
        format: csv
        rows: |
          subject_id,ab_id,micro_specimen_id,side,chartdate,charttime,culture_time,specimen,is_positive
          4,1,5,after,2000-01-01,2000-01-01 00:00:00,2000-01-01 00:00:00,Blood,-1
          4,1,6,after,2000-01-01,2000-01-01 00:00:00,2000-01-01 00:00:00,Blood,0
    expect:
      format: csv
      rows: |
        subject_id,suspected_infection_time,culture_time,positive_culture
        4,2000-01-01 00:00:00,2000-01-01 00:00:00,0

  # 1, 2, 4: a culture outranks a diagnosis, and only the laboratory's has a result.
  # 5, 6: a diagnosis counts from 72 hours before to 24 after. 3: a minute outside, it does not.
  # 7: the admission diagnosis counts at admission. 8: SIRS that is called non-infectious does not.
  # 9: an order without a time raises no suspicion. Only hospital 1 reports cultures.
  - name: eicu_suspicion_of_infection_ranks_the_evidence
    model: eicu_suspicion_of_infection
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_conditions'), format: sql, fixture: whole_seed}
      - input: ref('eicu_linked_stays')
        format: csv
        rows: |
          patientunitstayid,filed_under,shift
          1,1,0
          2,2,0
          3,3,0
          4,4,0
          5,5,0
          6,6,0
          7,7,0
          8,8,0
          9,9,0
      - input: ref('eicu_antibiotic_orders')
        format: csv
        rows: |
          subject_id,stay_id,ab_id,antibiotic_time
          1,1,1,2000-01-01 00:00:00
          2,2,1,2000-01-01 00:00:00
          3,3,1,2000-01-01 00:00:00
          4,4,1,2000-01-01 00:00:00
          5,5,1,2000-01-01 00:00:00
          6,6,1,2000-01-01 00:00:00
          7,7,1,2000-01-01 01:00:00
          8,8,1,2000-01-01 00:00:00
          9,9,1,
      - input: ref('eicu_common_suspicion_of_infection')
        format: csv
        rows: |
          subject_id,stay_id,ab_id,antibiotic_time,suspected_infection_time,culture_time,specimen,positive_culture
          1,1,1,2000-01-01 00:00:00,1999-12-29 00:00:00,1999-12-29 00:00:00,Blood,1
          2,2,1,2000-01-01 00:00:00,2000-01-01 00:00:00,2000-01-02 00:00:00,Blood,-1
          3,3,1,2000-01-01 00:00:00,,,,
          4,4,1,2000-01-01 00:00:00,2000-01-01 00:00:00,2000-01-01 00:00:00,Blood,0
          5,5,1,2000-01-01 00:00:00,,,,
          6,6,1,2000-01-01 00:00:00,,,,
          7,7,1,2000-01-01 01:00:00,,,,
          8,8,1,2000-01-01 00:00:00,,,,
          9,9,1,,,,,
      - input: ref('stg_eicu_diagnosis')
        format: csv
        rows: |
          patientunitstayid,diagnosisoffset,diagnosisstring
          2,0,pulmonary|pulmonary infections|pneumonia
          3,-4321,pulmonary|pulmonary infections|pneumonia
          3,1441,pulmonary|pulmonary infections|pneumonia
          5,-4320,pulmonary|pulmonary infections|pneumonia
          6,1440,cardiovascular|shock / hypotension|septic shock
          8,0,infectious diseases|systemic/other infections|signs and symptoms of sepsis (SIRS)|due to non-infectious process without organ dysfunction
          9,0,pulmonary|pulmonary infections|pneumonia
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid,apacheadmissiondx
          7,"Sepsis, pulmonary"
          8,Asthma
      - input: ref('stg_eicu_microlab')
        format: csv
        rows: |
          patientunitstayid
          1
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,hospitalid
          1,1
          2,1
          3,1
          4,1
          5,2
          6,2
          7,2
          8,2
          9,2
    expect:
      format: csv
      rows: |
        patientunitstayid,evidence,suspected_infection,suspected_infection_offset,culture_offset,positive_culture,hospital_reports_cultures
        1,culture,1,-4320,-4320,1,1
        2,documented_culture,1,0,1440,,1
        3,antibiotic_only,0,,,,1
        4,culture,1,0,0,0,1
        5,diagnosis,1,0,,,0
        6,diagnosis,1,0,,,0
        7,diagnosis,1,60,,,0
        8,antibiotic_only,0,,,,0
        9,antibiotic_only,0,,,,0

  # 1: a mention of a culture is enough. 2: a diagnosis is shown, but is not enough. 3: the window follows its option.
  - name: eicu_suspicion_of_infection_can_require_a_culture
    model: eicu_suspicion_of_infection
    overrides: {vars: {definitions: m4bench, infection_evidence_needed: culture, culture_before_hours: 1}}
    given:
      - {input: ref('eicu_conditions'), format: sql, fixture: whole_seed}
      - input: ref('eicu_linked_stays')
        format: csv
        rows: |
          patientunitstayid,filed_under,shift
          1,1,0
          2,2,0
          3,3,0
      - input: ref('eicu_antibiotic_orders')
        format: csv
        rows: |
          subject_id,stay_id,ab_id,antibiotic_time
          1,1,1,2000-01-01 00:00:00
          2,2,1,2000-01-01 00:00:00
          3,3,1,2000-01-01 00:00:00
      - input: ref('eicu_common_suspicion_of_infection')
        format: csv
        rows: |
          subject_id,stay_id,ab_id,antibiotic_time,suspected_infection_time,culture_time,specimen,positive_culture
          1,1,1,2000-01-01 00:00:00,1999-12-31 23:00:00,1999-12-31 23:00:00,Blood,-1
          2,2,1,2000-01-01 00:00:00,,,,
          3,3,1,2000-01-01 00:00:00,,,,
      - input: ref('stg_eicu_diagnosis')
        format: csv
        rows: |
          patientunitstayid,diagnosisoffset,diagnosisstring
          2,0,pulmonary|pulmonary infections|pneumonia
          3,-61,pulmonary|pulmonary infections|pneumonia
      - {input: ref('stg_eicu_patient'), rows: []}
      - {input: ref('stg_eicu_microlab'), rows: []}
      - {input: ref('eicu_stays'), rows: []}
    expect:
      format: csv
      rows: |
        patientunitstayid,evidence,suspected_infection,suspected_infection_offset
        1,documented_culture,1,-60
        2,diagnosis,0,
        3,antibiotic_only,0,
