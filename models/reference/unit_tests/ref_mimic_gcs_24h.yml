unit_tests:
  - name: ref_mimic_gcs_24h_takes_the_earliest_worst_and_fills_with_normal
    model: ref_mimic_gcs_24h
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,intime,window_start,window_end
          1,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          2,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          3,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          4,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
      - input: ref('m4bench_gcs')
        rows:
          # Worse totals just outside the window; equal ones on its two ends.
          - {stay_id: 1, charttime: "2150-01-01 05:59:00", gcs: 3, gcs_motor: 1, gcs_verbal: 1, gcs_eyes: 1}
          - {stay_id: 1, charttime: "2150-01-01 06:00:00", gcs: 10, gcs_motor: 5, gcs_verbal: 3, gcs_eyes: 2}
          - {stay_id: 1, charttime: "2150-01-02 12:00:00", gcs: 10, gcs_motor: 4, gcs_verbal: 3, gcs_eyes: 3}
          - {stay_id: 1, charttime: "2150-01-02 12:01:00", gcs: 3, gcs_motor: 1, gcs_verbal: 1, gcs_eyes: 1}
          # Each missing component is filled by itself, and an intubated patient's verbal score stays 0.
          - {stay_id: 2, charttime: "2150-01-02 12:00:00", gcs: 12, gcs_eyes: 1}
          - {stay_id: 3, charttime: "2150-01-01 13:00:00", gcs: 15, gcs_motor: 1, gcs_verbal: 0}
    expect:
      format: csv
      rows: |
        stay_id,gcs_min,gcs_motor,gcs_verbal,gcs_eyes
        1,10,5,3,2
        2,12,6,5,1
        3,15,1,0,4
        4,15,6,5,4
