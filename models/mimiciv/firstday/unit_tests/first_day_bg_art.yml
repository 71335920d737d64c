unit_tests:
  # Stay 1 has gases on both ends of the window and a second outside them. None of stay 2's is labelled exactly as
  # arterial.
  - name: first_day_bg_art_takes_arterial_specimens_in_the_window
    model: first_day_bg_art
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          subject_id,stay_id,intime,outtime,window_start,window_end
          1,1,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
          2,2,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
      - input: ref('bg')
        format: csv
        rows: |
          subject_id,charttime,specimen,po2
          1,2150-01-01 04:29:59,ART.,10
          1,2150-01-01 04:30:00,ART.,60
          1,2150-01-02 10:30:00,ART.,90
          1,2150-01-02 10:30:01,ART.,500
          2,2150-01-01 12:00:00,VEN.,40
          2,2150-01-01 12:00:00,ART,80
          2,2150-01-01 12:00:00,,80
    expect:
      format: csv
      rows: |
        stay_id,po2_min,po2_max
        1,60,90
        2,,
