unit_tests:
  # 1: both ends of the window count. 2: a minute outside, nothing does.
  - name: eicu_first_day_sofa_measurements_keep_to_the_window
    model: eicu_first_day_sofa_measurements
    given:
      - input: ref('eicu_common_first_days')
        format: csv
        rows: |
          stay_id,intime,window_start,window_end
          1,2000-01-01 00:00:00,1999-12-31 18:00:00,2000-01-02 00:00:00
          2,2000-01-01 00:00:00,1999-12-31 18:00:00,2000-01-02 00:00:00
          8,2000-01-01 00:00:00,1999-12-31 18:00:00,2000-01-02 00:00:00
      - input: ref('eicu_sofa_measurements')
        format: csv
        rows: |
          stay_id,charttime,measure,reading
          1,1999-12-31 18:00:00,platelets,90
          1,2000-01-02 00:00:00,gcs,14
          2,1999-12-31 17:59:00,platelets,90
          2,2000-01-02 00:01:00,gcs,14
          8,2000-01-01 00:00:00,mean_pressure,70
      - {input: ref('eicu_common_first_day_urine_pace'), rows: [{stay_id: 1, urineoutput: 300}]}
    expect:
      format: csv
      rows: |
        stay_id,platelets,gcs,mean_pressure,urine
        1,90,14,,300
        2,,,,
        8,,,70,
