unit_tests:
  # Stay 1 has the cases for creatinine, and stays 2 and 3 those for urine.
  - name: kdigo_stages_criteria_under_m4bench
    model: kdigo_stages
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('stays')
        format: csv
        rows: |
          subject_id,stay_id,intime
          1,1,2150-01-10 00:00:00
          2,2,2150-01-10 00:00:00
          3,3,2150-01-10 00:00:00
      - {input: ref('kdigo_dialysis'), rows: []}
      - input: ref('kdigo_creatinine')
        rows:
          # A rise of 0.3 in 48 hours, but not in 7 days.
          - {stay_id: 1, charttime: '2150-01-10 01:00:00', creat: 1.3, creat_low_past_48hr: 1, creat_low_past_7day: 1}
          - {stay_id: 1, charttime: '2150-01-10 02:00:00', creat: 1.29, creat_low_past_48hr: 1, creat_low_past_7day: 1}
          - {stay_id: 1, charttime: '2150-01-10 03:00:00', creat: 1.3, creat_low_past_48hr: 1.2, creat_low_past_7day: 1}
          # 1.5, 2 and 3 times the 7-day low.
          - {stay_id: 1, charttime: '2150-01-10 04:00:00', creat: 1.5, creat_low_past_48hr: null, creat_low_past_7day: 1}
          - {stay_id: 1, charttime: '2150-01-10 05:00:00', creat: 1.49, creat_low_past_48hr: null, creat_low_past_7day: 1}
          - {stay_id: 1, charttime: '2150-01-10 06:00:00', creat: 2, creat_low_past_48hr: null, creat_low_past_7day: 1}
          - {stay_id: 1, charttime: '2150-01-10 07:00:00', creat: 1.99, creat_low_past_48hr: null, creat_low_past_7day: 1}
          - {stay_id: 1, charttime: '2150-01-10 08:00:00', creat: 3, creat_low_past_48hr: null, creat_low_past_7day: 1}
          - {stay_id: 1, charttime: '2150-01-10 09:00:00', creat: 2.99, creat_low_past_48hr: null, creat_low_past_7day: 1}
          # Floating point misses these exact thresholds.
          - {stay_id: 1, charttime: '2150-01-10 10:00:00', creat: 1.4, creat_low_past_48hr: 1.1, creat_low_past_7day: 1.1}
          - {stay_id: 1, charttime: '2150-01-10 11:00:00', creat: 1.2, creat_low_past_48hr: null, creat_low_past_7day: 0.8}
          - {stay_id: 1, charttime: '2150-01-10 12:00:00', creat: 2.4, creat_low_past_48hr: null, creat_low_past_7day: 0.8}
          # A creatinine of 4 is stage 3 after a 48-hour low of at most 3.7. A rise from above that is stage 1.
          - {stay_id: 1, charttime: '2150-01-10 13:00:00', creat: 4, creat_low_past_48hr: 3.7, creat_low_past_7day: 3.7}
          - {stay_id: 1, charttime: '2150-01-10 14:00:00', creat: 4, creat_low_past_48hr: 3.71, creat_low_past_7day: 3.71}
          - {stay_id: 1, charttime: '2150-01-10 15:00:00', creat: 3.99, creat_low_past_48hr: 3.5, creat_low_past_7day: 3.5}
          - {stay_id: 1, charttime: '2150-01-10 16:00:00', creat: 4.5, creat_low_past_48hr: 4, creat_low_past_7day: 4}
          - {stay_id: 1, charttime: '2150-01-10 17:00:00', creat: 4.29, creat_low_past_48hr: 4, creat_low_past_7day: 4}
          # It is also stage 3 at 1.5 times the 7-day low, but never without a baseline.
          - {stay_id: 1, charttime: '2150-01-10 18:00:00', creat: 4.5, creat_low_past_48hr: 4.4, creat_low_past_7day: 3}
          - {stay_id: 1, charttime: '2150-01-10 19:00:00', creat: 4.49, creat_low_past_48hr: 4.4, creat_low_past_7day: 3}
          - {stay_id: 1, charttime: '2150-01-10 20:00:00', creat: 5, creat_low_past_48hr: null, creat_low_past_7day: null}
      - input: ref('kdigo_uo')
        rows:
          # Each urine threshold, on it and just below.
          - {stay_id: 2, charttime: '2150-01-10 07:00:00', uo_rt_6hr: 0.5, uo_rt_12hr: 0.5, uo_rt_24hr: 0.3}
          - {stay_id: 2, charttime: '2150-01-10 08:00:00', uo_rt_6hr: 0.4999, uo_rt_12hr: 0.5, uo_rt_24hr: 0.3}
          - {stay_id: 2, charttime: '2150-01-10 09:00:00', uo_rt_6hr: 0.5, uo_rt_12hr: 0.4999, uo_rt_24hr: 0.3}
          - {stay_id: 2, charttime: '2150-01-10 10:00:00', uo_rt_6hr: 0.5, uo_rt_12hr: 0.5, uo_rt_24hr: 0.2999}
          # Anuria takes exactly 0, for 12 hours.
          - {stay_id: 2, charttime: '2150-01-10 11:00:00', uo_rt_6hr: 0, uo_rt_12hr: 0, uo_rt_24hr: null}
          - {stay_id: 2, charttime: '2150-01-10 12:00:00', uo_rt_6hr: 0, uo_rt_12hr: 0.0001, uo_rt_24hr: null}
          - {stay_id: 2, charttime: '2150-01-10 13:00:00', uo_rt_6hr: 0, uo_rt_12hr: null, uo_rt_24hr: null}
          - {stay_id: 2, charttime: '2150-01-10 14:00:00', uo_rt_6hr: 1, uo_rt_12hr: -0.1, uo_rt_24hr: null}
          # Without a 6-hour rate there is no stage.
          - {stay_id: 2, charttime: '2150-01-10 15:00:00', uo_rt_6hr: null, uo_rt_12hr: 0, uo_rt_24hr: 0}
          # Urine is staged only after the first 6 hours.
          - {stay_id: 3, charttime: '2150-01-10 05:00:00', uo_rt_6hr: null, uo_rt_12hr: 0, uo_rt_24hr: 0}
          - {stay_id: 3, charttime: '2150-01-10 06:00:00', uo_rt_6hr: 0, uo_rt_12hr: 0, uo_rt_24hr: 0}
          - {stay_id: 3, charttime: '2150-01-10 06:00:01', uo_rt_6hr: 0, uo_rt_12hr: 0, uo_rt_24hr: 0}
    expect:
      format: csv
      rows: |
        stay_id,charttime,aki_stage_creat,aki_stage_uo,aki_stage
        1,2150-01-10 01:00:00,1,,1
        1,2150-01-10 02:00:00,0,,0
        1,2150-01-10 03:00:00,0,,0
        1,2150-01-10 04:00:00,1,,1
        1,2150-01-10 05:00:00,0,,0
        1,2150-01-10 06:00:00,2,,2
        1,2150-01-10 07:00:00,1,,1
        1,2150-01-10 08:00:00,3,,3
        1,2150-01-10 09:00:00,2,,2
        1,2150-01-10 10:00:00,0,,0
        1,2150-01-10 11:00:00,0,,0
        1,2150-01-10 12:00:00,2,,2
        1,2150-01-10 13:00:00,3,,3
        1,2150-01-10 14:00:00,0,,0
        1,2150-01-10 15:00:00,1,,1
        1,2150-01-10 16:00:00,1,,1
        1,2150-01-10 17:00:00,0,,0
        1,2150-01-10 18:00:00,3,,3
        1,2150-01-10 19:00:00,0,,0
        1,2150-01-10 20:00:00,0,,0
        2,2150-01-10 07:00:00,,0,0
        2,2150-01-10 08:00:00,,1,1
        2,2150-01-10 09:00:00,,2,2
        2,2150-01-10 10:00:00,,3,3
        2,2150-01-10 11:00:00,,3,3
        2,2150-01-10 12:00:00,,2,2
        2,2150-01-10 13:00:00,,1,1
        2,2150-01-10 14:00:00,,2,2
        2,2150-01-10 15:00:00,,,0
        3,2150-01-10 05:00:00,,,0
        3,2150-01-10 06:00:00,,0,0
        3,2150-01-10 06:00:01,,3,3

  # Stay 1 has the cases for a high creatinine. Stays 2 and 3 are one patient's, ten days apart.
  - name: kdigo_stages_high_creatinine_and_smoothing_under_mimic_code
    model: kdigo_stages
    overrides: {vars: {definitions: mimic-code}}
    given:
      - input: ref('stays')
        format: csv
        rows: |
          subject_id,stay_id,intime
          1,1,2150-01-10 00:00:00
          2,2,2150-01-10 00:00:00
          2,3,2150-01-20 00:00:00
          4,4,2150-01-10 00:00:00
      - input: ref('kdigo_creatinine')
        rows:
          # A creatinine of 4 is stage 3 after a rise of 0.3, from any level.
          - {stay_id: 1, charttime: '2150-01-10 01:00:00', creat: 4, creat_low_past_48hr: 3.7, creat_low_past_7day: 3.7}
          - {stay_id: 1, charttime: '2150-01-10 02:00:00', creat: 4, creat_low_past_48hr: 3.71, creat_low_past_7day: 3.71}
          - {stay_id: 1, charttime: '2150-01-10 03:00:00', creat: 3.99, creat_low_past_48hr: 3.5, creat_low_past_7day: 3.5}
          - {stay_id: 1, charttime: '2150-01-10 04:00:00', creat: 4.5, creat_low_past_48hr: 4, creat_low_past_7day: 4}
          - {stay_id: 1, charttime: '2150-01-10 05:00:00', creat: 4.29, creat_low_past_48hr: 4, creat_low_past_7day: 4}
          # It is also stage 3 at 1.5 times the 7-day low, but never without a baseline.
          - {stay_id: 1, charttime: '2150-01-10 06:00:00', creat: 4.5, creat_low_past_48hr: 4.4, creat_low_past_7day: 3}
          - {stay_id: 1, charttime: '2150-01-10 07:00:00', creat: 4.49, creat_low_past_48hr: 4.4, creat_low_past_7day: 3}
          - {stay_id: 1, charttime: '2150-01-10 08:00:00', creat: 5, creat_low_past_48hr: null, creat_low_past_7day: null}
          # A stay without creatinine keeps its empty row beside the others.
          - {stay_id: 2, charttime: null}
          # The highest criterion wins, at the same time only.
          - {stay_id: 4, charttime: '2150-01-10 10:00:00', creat: 2, creat_low_past_48hr: null, creat_low_past_7day: 1}
          - {stay_id: 4, charttime: '2150-01-10 20:00:00', creat: 1.5, creat_low_past_48hr: null, creat_low_past_7day: 1}
      - input: ref('kdigo_uo')
        rows:
          # The CRRT of hour 10 is smoothed forward for exactly 6 hours.
          - {stay_id: 2, charttime: '2150-01-10 09:59:59', uo_rt_6hr: 1}
          - {stay_id: 2, charttime: '2150-01-10 16:00:00', uo_rt_6hr: 1}
          - {stay_id: 2, charttime: '2150-01-10 16:00:01', uo_rt_6hr: 1}
          # It reaches the same hours of the patient's other stay.
          - {stay_id: 3, charttime: '2150-01-20 16:00:00', uo_rt_6hr: 1}
          - {stay_id: 3, charttime: '2150-01-20 16:00:01', uo_rt_6hr: 1}
          - {stay_id: 4, charttime: '2150-01-10 10:00:00', uo_rt_6hr: 0.4}
          - {stay_id: 4, charttime: '2150-01-10 20:00:00', uo_rt_6hr: 0.4, uo_rt_12hr: 0.4}
      - input: ref('kdigo_dialysis')
        rows:
          - {stay_id: 2, charttime: '2150-01-10 10:00:00'}
    expect:
      format: csv
      rows: |
        stay_id,charttime,aki_stage_creat,aki_stage_crrt,aki_stage,aki_stage_smoothed
        1,2150-01-10 01:00:00,3,,3,3
        1,2150-01-10 02:00:00,0,,0,3
        1,2150-01-10 03:00:00,1,,1,3
        1,2150-01-10 04:00:00,3,,3,3
        1,2150-01-10 05:00:00,0,,0,3
        1,2150-01-10 06:00:00,3,,3,3
        1,2150-01-10 07:00:00,0,,0,3
        1,2150-01-10 08:00:00,0,,0,3
        2,,,,0,0
        2,2150-01-10 09:59:59,,,0,0
        2,2150-01-10 10:00:00,,3,3,3
        2,2150-01-10 16:00:00,,,0,3
        2,2150-01-10 16:00:01,,,0,0
        3,2150-01-20 16:00:00,,,0,3
        3,2150-01-20 16:00:01,,,0,0
        4,2150-01-10 10:00:00,2,,2,2
        4,2150-01-10 20:00:00,1,,2,2
