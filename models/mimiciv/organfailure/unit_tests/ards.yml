unit_tests:
  # Stay 1 is confirmed after exactly 6 hours, and stay 2 misses by a minute. Stay 3 has only saturations, 24 hours
  # apart. Stay 4 has too little PEEP.
  - name: ards_needs_a_second_low_reading
    model: ards
    given:
      - {input: ref('stays'), rows: [{stay_id: 1}, {stay_id: 2}, {stay_id: 3}, {stay_id: 4}, {stay_id: 5}]}
      - {input: ref('respiratory_support'), rows: [{stay_id: 1}, {stay_id: 2}, {stay_id: 3}, {stay_id: 4}]}
      - input: ref('ards_readings')
        format: csv
        rows: |
          stay_id,charttime,support,pf_ratio,sf_ratio,peep
          1,2150-01-01 02:00:00,InvasiveVent,180,,5
          1,2150-01-01 08:00:00,InvasiveVent,300,,5
          2,2150-01-01 02:00:00,InvasiveVent,180,,5
          2,2150-01-01 07:59:00,InvasiveVent,180,,5
          3,2150-01-01 02:00:00,InvasiveVent,,315,5
          3,2150-01-02 02:00:00,InvasiveVent,,148,5
          4,2150-01-01 02:00:00,InvasiveVent,90,,4
          4,2150-01-01 08:00:00,InvasiveVent,90,,4
    expect:
      format: csv
      rows: |
        stay_id,definition,oxygenation_met,severity
        1,berlin,1,mild
        1,global,1,mild
        2,berlin,0,
        2,global,0,
        3,berlin,,
        3,global,1,severe
        4,berlin,0,
        4,global,0,
