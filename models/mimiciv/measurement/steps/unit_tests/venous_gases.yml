unit_tests:
  # A high saturation, then a nearer one that is low, then a still nearer one that is high and was recorded late.
  - name: venous_gases_are_judged_by_what_has_been_recorded
    model: venous_gases
    given:
      - input: ref('oxygen_readings')
        format: csv
        rows: |
          subject_id,charttime,recorded_at,measure,reading
          1,2150-01-01 23:50:00,2150-01-01 23:55:00,pao2,30
          1,2150-01-01 23:00:00,2150-01-01 23:00:00,spo2,99
          1,2150-01-02 00:10:00,2150-01-02 00:10:00,spo2,80
          1,2150-01-01 23:45:00,2150-01-02 03:00:00,spo2,92
    expect:
      format: csv
      rows: |
        recorded_at,is_venous,is_final
        2150-01-01 23:00:00,true,false
        2150-01-02 00:10:00,false,false
        2150-01-02 03:00:00,true,true
