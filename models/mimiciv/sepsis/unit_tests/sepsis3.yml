unit_tests:
  - name: sepsis3_takes_the_first_suspicion_with_sofa_of_2_in_its_window
    model: sepsis3
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('stays'), rows: []}
      # Stay 6 passes over a suspicion without a qualifying hour. Stays 7 to 9 rank by suspicion, antibiotic and culture
      # time, in that order. Stay 10 has an order without suspicion.
      - input: ref('infection_onsets')
        format: csv
        rows: |
          stay_id,suspected_infection_time,antibiotic_time,culture_time
          1,2150-01-05 12:00:00,2150-01-05 12:00:00,2150-01-05 13:00:00
          2,2150-01-05 12:00:00,2150-01-05 12:00:00,2150-01-05 13:00:00
          3,2150-01-05 12:00:00,2150-01-05 12:00:00,2150-01-05 13:00:00
          4,2150-01-05 12:00:00,2150-01-05 12:00:00,2150-01-05 13:00:00
          5,2150-01-05 12:00:00,2150-01-05 12:00:00,2150-01-05 13:00:00
          6,2150-01-01 12:00:00,2150-01-01 12:00:00,2150-01-01 13:00:00
          6,2150-01-05 12:00:00,2150-01-05 12:00:00,2150-01-05 13:00:00
          7,2150-01-05 12:00:00,2150-01-05 12:00:00,2150-01-05 13:00:00
          7,2150-01-05 10:00:00,2150-01-05 18:00:00,2150-01-05 10:00:00
          8,2150-01-05 12:00:00,2150-01-05 18:00:00,2150-01-05 12:00:00
          8,2150-01-05 12:00:00,2150-01-05 12:00:00,2150-01-05 13:00:00
          9,2150-01-05 12:00:00,2150-01-05 12:00:00,2150-01-05 14:00:00
          9,2150-01-05 12:00:00,2150-01-05 12:00:00,2150-01-05 13:00:00
          10,,2150-01-05 12:00:00,
      - input: ref('sofa')
        rows:
          # A minute outside each end of the window, and on it.
          - {stay_id: 1, endtime: "2150-01-03 11:59:00", sofa_24hours: 2}
          - {stay_id: 2, endtime: "2150-01-03 12:00:00", sofa_24hours: 2}
          - {stay_id: 3, endtime: "2150-01-06 12:00:00", sofa_24hours: 2}
          - {stay_id: 4, endtime: "2150-01-06 12:01:00", sofa_24hours: 2}
          # The first hour that reaches 2 is taken, not the worst, with its rolling organ scores.
          - {stay_id: 5, endtime: "2150-01-05 10:00:00", sofa_24hours: 1}
          - {stay_id: 5, endtime: "2150-01-05 11:00:00", sofa_24hours: 2, renal_24hours: 2, renal: 0}
          - {stay_id: 5, endtime: "2150-01-05 12:00:00", sofa_24hours: 9}
          - {stay_id: 6, endtime: "2150-01-05 12:00:00", sofa_24hours: 3}
          - {stay_id: 7, endtime: "2150-01-05 12:00:00", sofa_24hours: 3}
          - {stay_id: 8, endtime: "2150-01-05 12:00:00", sofa_24hours: 3}
          - {stay_id: 9, endtime: "2150-01-05 12:00:00", sofa_24hours: 3}
          - {stay_id: 10, endtime: "2150-01-05 12:00:00", sofa_24hours: 3}
    expect:
      format: csv
      rows: |
        stay_id,antibiotic_time,culture_time,sofa_time,sofa_score,renal
        2,2150-01-05 12:00:00,2150-01-05 13:00:00,2150-01-03 12:00:00,2,
        3,2150-01-05 12:00:00,2150-01-05 13:00:00,2150-01-06 12:00:00,2,
        5,2150-01-05 12:00:00,2150-01-05 13:00:00,2150-01-05 11:00:00,2,2
        6,2150-01-05 12:00:00,2150-01-05 13:00:00,2150-01-05 12:00:00,3,
        7,2150-01-05 18:00:00,2150-01-05 10:00:00,2150-01-05 12:00:00,3,
        8,2150-01-05 12:00:00,2150-01-05 13:00:00,2150-01-05 12:00:00,3,
        9,2150-01-05 12:00:00,2150-01-05 13:00:00,2150-01-05 12:00:00,3,
