unit_tests:
  - name: sofa_scores_each_hour_and_rolls_over_24
    model: sofa
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('icustay_hourly')
        format: csv
        rows: |
          stay_id,hr,endtime
          1,-24,2150-01-01 00:00:00
          1,-23,2150-01-01 01:00:00
          1,-22,2150-01-01 02:00:00
          1,-21,2150-01-01 03:00:00
          1,-20,2150-01-01 04:00:00
          1,-19,2150-01-01 05:00:00
          1,-18,2150-01-01 06:00:00
          1,-17,2150-01-01 07:00:00
          1,-16,2150-01-01 08:00:00
          1,-15,2150-01-01 09:00:00
          1,-14,2150-01-01 10:00:00
          1,-13,2150-01-01 11:00:00
          1,-12,2150-01-01 12:00:00
          1,-11,2150-01-01 13:00:00
          1,-10,2150-01-01 14:00:00
          1,-9,2150-01-01 15:00:00
          1,-8,2150-01-01 16:00:00
          1,-7,2150-01-01 17:00:00
          1,-6,2150-01-01 18:00:00
          1,-5,2150-01-01 19:00:00
          1,-4,2150-01-01 20:00:00
          1,-3,2150-01-01 21:00:00
          1,-2,2150-01-01 22:00:00
          1,-1,2150-01-01 23:00:00
          1,0,2150-01-02 00:00:00
          1,1,2150-01-02 01:00:00
          2,0,2150-01-02 00:00:00
          2,1,2150-01-02 01:00:00
          2,2,2150-01-02 02:00:00
          2,3,2150-01-02 03:00:00
      - input: ref('sofa_measurements')
        rows:
          # Stay 1: hour -24 is too old for hour 0. Hour -23 counts for hour 0, but not for hour 1.
          - {stay_id: 1, charttime: "2150-01-01 00:00:00", measure: creatinine, reading: 5}
          - {stay_id: 1, charttime: "2150-01-01 00:01:00", measure: platelets, reading: 40}
          # Stay 2: an hour includes its end, and takes the lowest platelets and the highest creatinine.
          - {stay_id: 2, charttime: "2150-01-01 23:30:00", measure: platelets, reading: 200}
          - {stay_id: 2, charttime: "2150-01-02 00:00:00", measure: platelets, reading: 90}
          - {stay_id: 2, charttime: "2150-01-02 00:01:00", measure: platelets, reading: 140}
          - {stay_id: 2, charttime: "2150-01-02 00:10:00", measure: creatinine, reading: 1}
          - {stay_id: 2, charttime: "2150-01-02 00:20:00", measure: creatinine, reading: 1.2}
      - input: ref('urine_output_rate')
        rows:
          # It takes the best urine.
          - {stay_id: 2, charttime: "2150-01-02 01:10:00", uo_tm_24hr: 24, urineoutput_24hr: 100}
          - {stay_id: 2, charttime: "2150-01-02 01:20:00", uo_tm_24hr: 24, urineoutput_24hr: 499}
      - input: ref('pf_ratios')
        rows:
          # A ventilated ratio earns the lower levels too; an unventilated one earns no more than 2.
          - {stay_id: 2, charttime: "2150-01-02 00:00:00", is_ventilated: true, pao2fio2ratio: 399}
          - {stay_id: 2, charttime: "2150-01-02 01:00:00", is_ventilated: true, pao2fio2ratio: 200}
          - {stay_id: 2, charttime: "2150-01-02 02:00:00", is_ventilated: false, pao2fio2ratio: 99}
          - {stay_id: 2, charttime: "2150-01-02 03:00:00", is_ventilated: true, pao2fio2ratio: 199}
      - input: ref('sofa_doses')
        rows:
          # Norepinephrine at a rate of 0 scores 3.
          - {stay_id: 2, seen_at: "2150-01-02 03:00:00", drug: norepinephrine, vaso_rate: 0, dose: 0}
    expect:
      format: csv
      rows: |
        stay_id,hr,respiration,coagulation,cardiovascular,renal,coagulation_24hours,renal_24hours,sofa_24hours
        1,0,,,,,3,0,3
        1,1,,,,,0,0,0
        2,0,1,2,,,2,0,3
        2,1,2,1,,1,2,1,5
        2,2,2,,,3,2,3,7
        2,3,3,,3,,2,3,11

  - name: sofa_scales_urine_that_covers_22_to_30_hours
    model: sofa
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('icustay_hourly')
        format: csv
        rows: |
          stay_id,hr,endtime
          1,1,2150-01-02 01:00:00
          1,2,2150-01-02 02:00:00
          1,3,2150-01-02 03:00:00
          1,4,2150-01-02 04:00:00
      - input: ref('urine_output_rate')
        rows:
          - {stay_id: 1, charttime: "2150-01-02 01:00:00", uo_tm_24hr: 21.99, urineoutput_24hr: 220}
          - {stay_id: 1, charttime: "2150-01-02 02:00:00", uo_tm_24hr: 22, urineoutput_24hr: 220}
          - {stay_id: 1, charttime: "2150-01-02 03:00:00", uo_tm_24hr: 30, urineoutput_24hr: 600}
          - {stay_id: 1, charttime: "2150-01-02 04:00:00", uo_tm_24hr: 30.01, urineoutput_24hr: 600}
      - {input: ref('sofa_measurements'), rows: []}
      - {input: ref('pf_ratios'), rows: []}
      - {input: ref('sofa_doses'), rows: []}
    expect:
      format: csv
      rows: |
        hr,uo_24hr
        1,
        2,240
        3,480
        4,
