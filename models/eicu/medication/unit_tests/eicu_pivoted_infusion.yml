unit_tests:
  # By minute. 1: a rate of 0 counts, and norepinephrine is not epinephrine. 2: dobutamine in any case and place.
  # 3: drugs share a row. 4: another drug, or an unlisted spelling, makes no row.
  - name: eicu_pivoted_infusion_flags_listed_names
    model: eicu_pivoted_infusion
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_infusion_names'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_infusiondrug')
        format: csv
        rows: |
          infusionoffset,drugname,drugrate
          1,Norepinephrine (mcg/min),0
          2,Premix DOBUTamine,5
          2,Dopamine (),
          3,neosynsprine,1
          3,EPI (mcg/min),1
          3,Vasopressin,1
          3,primacore (mcg/kg/min),1
          3,Hepain (ml/hr),1
          4,Propofol (ml/hr),1
          4,NOREPINEPHRINE,1
    expect:
      format: csv
      rows: |
        chartoffset,dopamine,dobutamine,norepinephrine,phenylephrine,epinephrine,vasopressin,milrinone,heparin
        1,,,1,0,0,0,0,0
        2,1,1,0,0,0,0,0,0
        3,,,0,1,1,1,1,1
