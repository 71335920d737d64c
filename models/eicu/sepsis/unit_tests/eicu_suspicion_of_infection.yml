unit_tests:
  # 1, 2: a culture counts from 72 hours before to 24 after, and outranks a diagnosis. 3: a minute outside, neither
  #    counts.
  # 4: a culture of the same minute counts, and the laboratory's beats a mention. 5, 6: a diagnosis has the same
  #    window.
  # 7: the admission diagnosis counts at admission. 8: SIRS that is called non-infectious does not.
  # 9: an order without a time raises no suspicion. Only hospital 1 reports cultures.
  - name: eicu_suspicion_of_infection_ranks_the_evidence
    model: eicu_suspicion_of_infection
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_conditions'), format: sql, fixture: whole_seed}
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
