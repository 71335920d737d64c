unit_tests:
  - name: ref_mimic_suspicion_infection_prefers_untimed_cultures_and_counts_cancelled_ones
    model: ref_mimic_suspicion_infection
    given:
      - input: ref('m4bench_antibiotic_orders')
        format: csv
        rows: |
          subject_id,ab_id,antibiotic_time
          1,1,2150-01-05 12:00:00
          2,1,2150-01-05 12:00:00
          3,1,2150-01-05 12:00:00
          4,1,2150-01-05 12:00:00
          5,1,2150-01-05 12:00:00
          6,1,2150-01-05 12:00:00
          7,1,2150-01-05 12:00:00
          8,1,2150-01-05 12:00:00
      # Patient 1 has cultures on both sides, and 2 only after. Patient 3 has a timed and an untimed one on one day.
      # At one time, 4 has a negative and a positive one, and 5 a negative and a cancelled one.
      # The earlier culture of 6 and 7 has no specimen type. Patient 8 has no culture.
      - input: ref('m4bench_culture_candidates')
        format: csv
        rows: |
          subject_id,ab_id,micro_specimen_id,side,chartdate,charttime,culture_time,specimen,is_positive
          1,1,1,before,2150-01-04,2150-01-04 08:00:00,2150-01-04 08:00:00,SWAB,1
          1,1,2,before,2150-01-03,,2150-01-03 00:00:00,URINE,0
          1,1,3,after,2150-01-05,2150-01-05 13:00:00,2150-01-05 13:00:00,SPUTUM,1
          2,1,4,after,2150-01-05,2150-01-05 14:00:00,2150-01-05 14:00:00,SWAB,1
          2,1,5,after,2150-01-05,2150-01-05 13:00:00,2150-01-05 13:00:00,URINE,0
          3,1,6,before,2150-01-04,2150-01-04 08:00:00,2150-01-04 08:00:00,SWAB,0
          3,1,7,before,2150-01-04,,2150-01-04 00:00:00,URINE,1
          4,1,8,before,2150-01-04,2150-01-04 08:00:00,2150-01-04 08:00:00,SWAB,0
          4,1,9,before,2150-01-04,2150-01-04 08:00:00,2150-01-04 08:00:00,URINE,1
          5,1,11,before,2150-01-04,2150-01-04 08:00:00,2150-01-04 08:00:00,URINE,0
          5,1,10,before,2150-01-04,2150-01-04 08:00:00,2150-01-04 08:00:00,SWAB,0
          6,1,12,before,2150-01-04,2150-01-04 08:00:00,2150-01-04 08:00:00,,0
          6,1,13,after,2150-01-05,2150-01-05 13:00:00,2150-01-05 13:00:00,URINE,1
          7,1,14,before,2150-01-04,2150-01-04 08:00:00,2150-01-04 08:00:00,,0
      - input: ref('m4bench_cultures')
        format: csv
        rows: |
          micro_specimen_id,is_positive_or_cancelled
          1,1
          2,0
          3,1
          4,1
          5,0
          6,0
          7,1
          8,0
          9,1
          11,0
          10,1
          12,0
          13,1
          14,0
    expect:
      format: csv
      rows: |
        subject_id,suspected_infection,suspected_infection_time,culture_time,specimen,positive_culture
        1,1,2150-01-03 00:00:00,2150-01-03 00:00:00,URINE,0
        2,1,2150-01-05 12:00:00,2150-01-05 13:00:00,URINE,0
        3,1,2150-01-04 00:00:00,2150-01-04 00:00:00,URINE,1
        4,1,2150-01-04 08:00:00,2150-01-04 08:00:00,SWAB,0
        5,1,2150-01-04 08:00:00,2150-01-04 08:00:00,SWAB,1
        6,1,2150-01-04 08:00:00,2150-01-04 08:00:00,URINE,0
        7,0,,2150-01-04 08:00:00,,0
        8,0,,,,
