unit_tests:
  # 1: the gas's own FiO2 wins, and 56 on 28% is exactly 200.
  # 2: a charted FiO2 serves for 4 hours, and not backwards.
  # 3: the latest counts.
  - name: eicu_arterial_pf_ratios_find_the_fio2
    model: eicu_arterial_pf_ratios
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_pivoted_bg')
        format: csv
        rows: |
          patientunitstayid,chartoffset,pao2,fio2
          1,0,56,0.28
          2,-1,100,
          2,240,100,
          2,241,100,
          3,60,100,
      - input: ref('eicu_charted_fio2')
        format: csv
        rows: |
          patientunitstayid,chartoffset,fio2
          1,0,100
          2,0,50
          3,0,100
          3,30,40
    expect:
      format: csv
      rows: |
        stay_id,charttime,pao2fio2ratio
        1,2000-01-01 00:00:00,200
        2,2000-01-01 04:00:00,200
        3,2000-01-01 01:00:00,250
