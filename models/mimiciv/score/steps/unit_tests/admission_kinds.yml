unit_tests:
  # 1-3: a surgical service with an elective, a same-day and no admission type. 4: orthopaedics is no surgical start.
  # 5: only the first service is the start. 6: a service with no time is first. 7: a tie goes by the alphabet.
  # 8: no service. 9: the earliest of several surgical services. 10: only a medical one.
  - name: admission_kinds_reads_type_and_services
    model: admission_kinds
    given:
      - input: ref('stg_admissions')
        format: csv
        rows: |
          hadm_id,admission_type
          1,ELECTIVE
          2,SURGICAL SAME DAY ADMISSION
          3,
          4,ELECTIVE
          5,ELECTIVE
          6,ELECTIVE
          7,ELECTIVE
          8,ELECTIVE
          9,ELECTIVE
          10,URGENT
      - input: ref('stg_services')
        format: csv
        rows: |
          hadm_id,transfertime,curr_service
          1,2150-01-01 12:00:00,CSURG
          2,2150-01-01 12:00:00,surg
          3,2150-01-01 12:00:00,SURG
          4,2150-01-01 12:00:00,ORTHO
          5,2150-01-01 12:00:00,MED
          5,2150-01-01 13:00:00,CSURG
          6,2150-01-01 12:00:00,MED
          6,,SURG
          7,2150-01-01 12:00:00,MED
          7,2150-01-01 12:00:00,CSURG
          9,2150-01-01 12:00:00,MED
          9,2150-01-01 13:00:00,surg
          9,2150-01-01 14:00:00,NSURG
          10,2150-01-01 12:00:00,MED
    expect:
      format: csv
      rows: |
        hadm_id,is_planned,began_surgical,surgical_from
        1,true,true,2150-01-01 12:00:00
        2,true,true,2150-01-01 12:00:00
        3,,true,2150-01-01 12:00:00
        4,true,false,2150-01-01 12:00:00
        5,true,false,2150-01-01 13:00:00
        6,true,true,
        7,true,true,2150-01-01 12:00:00
        8,true,false,
        9,true,false,2150-01-01 13:00:00
        10,false,false,
