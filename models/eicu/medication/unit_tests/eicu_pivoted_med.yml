unit_tests:
  # By start. 1, 2: a code overrides the name. 3 to 10: of two names, the higher rank wins. 11 to 13: names that set
  # no flag.
  - name: eicu_pivoted_med_classifies_by_code_then_name
    model: eicu_pivoted_med
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_medications'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_medication')
        format: csv
        rows: |
          drugstartoffset,dosage,drugordercancelled,drughiclseqno,drugname
          1,1 mg,No,2059,heparin
          2,1 mg,No,1,heparin
          3,1 mg,No,,Warfarin or HEPARIN
          4,1 mg,No,,dobutrex or coumadin
          5,1 mg,No,,levophed or dobutamine
          6,1 mg,No,,epinephrine or norepinephrine
          7,1 mg,No,,epinephrine or phenylephrine
          8,1 mg,No,,vasopressin or phenylephrine
          9,1 mg,No,,milrinone or vasopressin
          10,1 mg,No,,milrinone
          11,1 mg,No,,lidocaine-epinephrine
          12,1 mg,No,,dopamine
          13,1 mg,No,,neosynephrine
    expect:
      format: csv
      rows: |
        chartoffset,norepinephrine,epinephrine,dopamine,dobutamine,phenylephrine,vasopressin,milrinone,heparin,warfarin
        1,0,0,1,0,0,0,0,0,0
        2,0,0,0,0,0,0,0,0,0
        3,0,0,0,0,0,0,0,1,0
        4,0,0,0,0,0,0,0,0,1
        5,0,0,0,1,0,0,0,0,0
        6,1,0,0,0,0,0,0,0,0
        7,0,1,0,0,0,0,0,0,0
        8,0,0,0,0,1,0,0,0,0
        9,0,0,0,0,0,1,0,0,0
        10,0,0,0,0,0,0,1,0,0
        11,0,0,0,0,0,0,0,0,0
        12,0,0,0,0,0,0,0,0,0
        13,0,0,0,0,0,0,0,0,0

  # By start. -5: unknown times, as 0 or empty, share a row. 1: another stop is another row. 0, 2, 3: an order without
  # a start or dosage, or a cancelled one, makes none.
  - name: eicu_pivoted_med_groups_orders_by_their_times
    model: eicu_pivoted_med
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_medications'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_medication')
        format: csv
        rows: |
          drugorderoffset,drugstartoffset,drugstopoffset,dosage,drugordercancelled,drughiclseqno
          0,-5,0,1 mg,No,2807
          ,-5,,1 mg,No,2812
          -9,1,60,1 mg,No,2807
          -9,1,90,1 mg,No,2812
          -9,0,60,1 mg,No,2807
          -9,2,60,,No,2807
          -9,3,60,1 mg,Yes,2807
    expect:
      format: csv
      rows: |
        drugorderoffset,chartoffset,drugstopoffset,heparin,warfarin
        ,-5,,1,1
        -9,1,60,1,0
        -9,1,90,0,1
