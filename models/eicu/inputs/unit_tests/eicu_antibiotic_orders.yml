unit_tests:
  # 1: the name, the class or the code is enough. A start of 0 is unknown, so the order's time stands in if there is
  #    one.
  # 2: none of these counts: cancelled, lactulose, the shared code 18084, a consult, a topical code, local routes.
  # 3: a nasogastric tube is systemic. 4: a treatment counts at its first mention, and prophylaxis not at all.
  - name: eicu_antibiotic_orders_combines_name_class_and_code
    model: eicu_antibiotic_orders
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('drug_names'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_medications'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_treatments'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_common_antibiotic_courses'), rows: []}
      - input: ref('eicu_linked_stays')
        format: csv
        rows: |
          patientunitstayid,filed_under,shift
          1,1,0
          2,2,0
          3,3,0
          4,4,0
      - input: ref('stg_eicu_medication')
        format: csv
        rows: |
          patientunitstayid,drugorderoffset,drugstartoffset,drugordercancelled,drugname,drughiclseqno,gtc,routeadmin
          1,5,10,No,ZOSYN,,,IVPB
          1,5,20,No,,,19,
          1,5,30,No,,4042,,IV
          1,40,0,No,ANCEF,,,IV
          1,0,0,No,FLAGYL,,,PO
          2,5,10,Yes,ZOSYN,8738,19,IV
          2,5,10,No,Cephulac,,,PO
          2,5,10,No,,18084,,IV
          2,5,10,No,VANCOMYCIN CONSULT TO PHARMACY,4042,19,MISC
          2,5,10,No,,3385,19,
          2,5,10,No,,,19,Topical
          2,5,10,No,,,19,Both Eyes
          2,5,10,No,,,19,BOTH NARES
          2,5,10,No,,,19," tp  "
          3,5,-10,No,FLAGYL,,19,NASOGASTRIC TUBE
      - input: ref('stg_eicu_treatment')
        format: csv
        rows: |
          patientunitstayid,treatmentoffset,treatmentstring
          4,90,infectious diseases|medications|therapeutic antibacterials
          4,30,infectious diseases|medications|therapeutic antibacterials
          4,10,infectious diseases|medications|prophylactic antibacterials
          4,40,renal|medications|systemic antibiotics
    expect:
      format: csv
      rows: |
        stay_id,ab_id,antibiotic,antibiotic_time,antibiotic_source
        1,1,FLAGYL,,medication
        1,2,ZOSYN,2000-01-01 00:10:00,medication
        1,3,unnamed antibiotic,2000-01-01 00:20:00,medication
        1,4,vancomycin,2000-01-01 00:30:00,medication
        1,5,ANCEF,2000-01-01 00:40:00,medication
        3,1,FLAGYL,1999-12-31 23:50:00,medication
        4,1,infectious diseases|medications|therapeutic antibacterials,2000-01-01 00:30:00,treatment
        4,2,renal|medications|systemic antibiotics,2000-01-01 00:40:00,treatment
