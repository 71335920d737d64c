unit_tests:
  # Stay 1: a weight holds after its start and up to its end, across midnight, and a weight of 0 is none.
  # 2 and 4: the first collection began at the stay's start, even a later one. 3, 5 and 6 have no start.
  - name: urine_collections_take_the_weight_in_force
    model: urine_collections
    given:
      - input: ref('urine_starts')
        format: csv
        rows: |
          stay_id,starttime
          1,2150-01-01 10:30:00
          2,2150-02-28 10:00:01
          4,2150-02-28 09:59:59
      - input: ref('weight_durations')
        format: csv
        rows: |
          stay_id,starttime,endtime,weight
          1,2150-01-01 12:00:00,2150-01-02 12:00:00,70
          1,2150-01-02 12:00:00,2150-01-02 18:00:00,72
          1,2150-01-02 18:00:00,2150-01-03 12:00:00,0
      - input: ref('urine_periods')
        format: csv
        rows: |
          stay_id,charttime,urineoutput,previous_time,is_rejected,follows_gap,rejected_seconds
          1,2150-01-01 12:00:00,10,,false,false,0
          1,2150-01-01 12:01:00,20,2150-01-01 12:00:00,false,false,0
          1,2150-01-02 12:00:00,30,2150-01-01 12:01:00,false,false,0
          1,2150-01-02 12:01:00,40,2150-01-02 12:00:00,false,false,0
          1,2150-01-02 19:00:00,50,2150-01-02 12:01:00,false,false,0
          2,2150-03-31 12:00:00,10,,false,false,0
          3,2150-01-01 12:00:00,10,,false,false,0
          4,2150-01-01 12:00:00,10,,false,false,0
          5,2150-01-01 12:00:00,10,,false,false,0
          6,2150-01-01 12:00:00,10,,false,false,0
    expect:
      format: csv
      rows: |
        stay_id,charttime,collected_from,weight,uo
        1,2150-01-01 12:00:00,2150-01-01 10:30:00,,10
        1,2150-01-01 12:01:00,2150-01-01 12:00:00,70,20
        1,2150-01-02 12:00:00,2150-01-01 12:01:00,70,30
        1,2150-01-02 12:01:00,2150-01-02 12:00:00,72,40
        1,2150-01-02 19:00:00,2150-01-02 12:01:00,,50
        2,2150-03-31 12:00:00,2150-02-28 10:00:01,,10
        4,2150-01-01 12:00:00,2150-02-28 09:59:59,,10
