unit_tests:
  - name: antibiotic_orders_are_numbered_with_nulls_first
    model: antibiotic_orders
    given:
      - {input: ref('antibiotic_courses'), rows: []}
      - {input: ref('stg_icustays'), rows: []}
      - input: ref('antibiotic')
        rows:
          # From last to first: start, then stop, name, admission and stay decide, each with NULL first.
          - {subject_id: 1, starttime: "2150-01-02 00:00:00", antibiotic: A, hadm_id: 1, stay_id: 1}
          - {subject_id: 1, starttime: "2150-01-01 00:00:00", stoptime: "2150-01-03 00:00:00", antibiotic: B, hadm_id: 2, stay_id: 2}
          - {subject_id: 1, starttime: "2150-01-01 00:00:00", stoptime: "2150-01-03 00:00:00", antibiotic: B, hadm_id: 2}
          - {subject_id: 1, starttime: "2150-01-01 00:00:00", stoptime: "2150-01-03 00:00:00", antibiotic: B, stay_id: 3}
          - {subject_id: 1, starttime: "2150-01-01 00:00:00", stoptime: "2150-01-03 00:00:00", antibiotic: A, hadm_id: 3, stay_id: 4}
          - {subject_id: 1, starttime: "2150-01-01 00:00:00", antibiotic: C, hadm_id: 4, stay_id: 5}
          - {subject_id: 1, stoptime: "2150-01-04 00:00:00", antibiotic: D, hadm_id: 5, stay_id: 6}
          # Each patient starts at 1, and upper case sorts before lower.
          - {subject_id: 2, antibiotic: amikacin, stay_id: 7}
          - {subject_id: 2, antibiotic: Zosyn, stay_id: 8}
    expect:
      format: csv
      rows: |
        subject_id,ab_id,stay_id
        1,7,1
        1,6,2
        1,5,
        1,4,3
        1,3,4
        1,2,5
        1,1,6
        2,2,7
        2,1,8
