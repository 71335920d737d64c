unit_tests:
  # Gases lie on both ends of the window and a second outside them. They serve both of patient 1's stays. Stay 3 has
  # none.
  - name: first_day_bg_takes_any_specimen_in_the_window
    model: first_day_bg
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          subject_id,stay_id,intime,outtime,window_start,window_end
          1,1,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
          1,2,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
          2,3,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
      - input: ref('bg')
        format: csv
        rows: |
          subject_id,charttime,specimen,po2,lactate
          1,2150-01-01 04:29:59,ART.,10,9
          1,2150-01-01 04:30:00,VEN.,40,2
          1,2150-01-02 10:30:00,,90,
          1,2150-01-02 10:30:01,ART.,500,1
    expect:
      format: csv
      rows: |
        stay_id,po2_min,po2_max,lactate_min,lactate_max
        1,40,90,2,2
        2,40,90,2,2
        3,,,,
