unit_tests:
  # 1: the first suspicion and the first hour with a SOFA of 2 count.
  # 2: an antibiotic before admission or at discharge does not. 3, 4: SOFA counts from 48 hours before to 24 after.
  # 5: an antibiotic without suspicion is no event.
  - name: eicu_sepsis3_takes_the_first_event_in_the_unit
    model: eicu_common_sepsis3
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_stays')
        format: csv
        rows: |
          subject_id,hadm_id,stay_id,intime,outtime
          1,1,1,2000-01-01 00:00:00,2000-01-05 04:00:00
          2,2,2,2000-01-01 00:00:00,2000-01-05 04:00:00
          3,3,3,2000-01-01 00:00:00,2000-01-05 04:00:00
          4,4,4,2000-01-01 00:00:00,2000-01-05 04:00:00
          5,5,5,2000-01-01 00:00:00,2000-01-05 04:00:00
      - input: ref('eicu_infection_onsets')
        format: csv
        rows: |
          subject_id,hadm_id,stay_id,ab_id,antibiotic_time,culture_time,suspected_infection_time
          1,1,1,1,2000-01-01 00:00:00,,2000-01-01 00:00:00
          1,1,1,2,2000-01-01 01:30:00,2000-01-01 00:30:00,2000-01-01 00:30:00
          2,2,,1,1999-12-31 23:59:00,,1999-12-31 23:59:00
          2,2,,2,2000-01-05 04:00:00,2000-01-01 01:40:00,2000-01-01 01:40:00
          3,3,3,1,2000-01-03 02:00:00,2000-01-03 01:00:00,2000-01-03 01:00:00
          4,4,4,1,2000-01-01 00:00:00,,2000-01-01 00:00:00
          4,4,4,2,2000-01-01 01:00:00,,2000-01-01 01:00:00
          5,5,5,1,2000-01-01 00:00:00,,
      - input: ref('eicu_common_sofa')
        format: csv
        rows: |
          stay_id,endtime,sofa_24hours,renal_24hours
          1,2000-01-01 00:00:00,1,0
          1,2000-01-01 01:00:00,2,2
          1,2000-01-01 02:00:00,4,4
          2,2000-01-01 01:00:00,2,2
          3,2000-01-01 00:00:00,3,0
          3,2000-01-01 01:00:00,2,0
          4,2000-01-02 01:00:00,2,2
          5,2000-01-01 00:00:00,2,2
    expect:
      format: csv
      rows: |
        stay_id,antibiotic_time,culture_time,suspected_infection_time,sofa_time,sofa_score,renal
        1,2000-01-01 00:00:00,,2000-01-01 00:00:00,2000-01-01 01:00:00,2,2
        3,2000-01-03 02:00:00,2000-01-03 01:00:00,2000-01-03 01:00:00,2000-01-01 01:00:00,2,0
        4,2000-01-01 01:00:00,,2000-01-01 01:00:00,2000-01-02 01:00:00,2,2

  # Two antibiotics of one time, in stay 3, give one row.
  - name: eicu_sepsis3_has_the_evidence_and_flags_of_its_event
    model: eicu_sepsis3
    given:
      - input: ref('eicu_common_sepsis3')
        format: csv
        rows: |
          stay_id,antibiotic_time,culture_time,suspected_infection_time,sofa_time,sofa_score,renal
          1,2000-01-01 00:00:00,,2000-01-01 00:00:00,2000-01-01 01:00:00,2,2
          3,2000-01-03 02:00:00,2000-01-03 01:00:00,2000-01-03 01:00:00,2000-01-01 01:00:00,2,0
          4,2000-01-01 01:00:00,,2000-01-01 01:00:00,2000-01-02 01:00:00,2,2
      - input: ref('eicu_suspicion_of_infection')
        format: csv
        rows: |
          patientunitstayid,ab_id,antibiotic_offset,culture_offset,suspected_infection_offset,evidence
          1,1,0,,0,diagnosis
          1,2,90,30,30,culture
          2,1,-1,,-1,diagnosis
          2,2,6000,100,100,culture
          3,1,3000,2940,2940,culture
          3,2,3000,2940,2940,culture
          4,1,0,,0,diagnosis
          4,2,60,,60,diagnosis
          5,1,0,,,antibiotic_only
      - input: ref('eicu_sofa')
        format: csv
        rows: |
          patientunitstayid,endoffset,sofa_24hours,renal_24hours,renal_measured
          1,0,1,0,0
          1,60,2,2,1
          1,120,4,4,1
          2,60,2,2,1
          3,0,3,0,0
          3,60,2,0,0
          4,1500,2,2,1
          5,0,2,2,1
    expect:
      format: csv
      rows: |
        patientunitstayid,antibiotic_offset,culture_offset,suspected_infection_offset,sofa_offset,sofa_score,renal,evidence,renal_measured
        1,0,,0,60,2,2,diagnosis,1
        3,3000,2940,2940,60,2,0,culture,0
        4,60,,60,1500,2,2,diagnosis,1
