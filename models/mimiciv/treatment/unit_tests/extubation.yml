unit_tests:
  # Admission 1 pauses for a minute under 6 hours, and admission 2 for 6. Admission 3 has a short pause after a removal,
  # and then dies 24 hours after its last period.
  - name: extubation_bridges_short_pauses
    model: extubation
    given:
      - input: ref('ventilation_intervals')
        format: csv
        rows: |
          hadm_id,stay_id,starttime,endtime,outtime,death_time,records_removals
          1,1,2150-01-01 00:00:00,2150-01-01 10:00:00,2150-01-01 21:00:00,,true
          1,1,2150-01-01 15:59:00,2150-01-01 20:00:00,2150-01-01 21:00:00,,true
          2,2,2150-01-01 00:00:00,2150-01-01 10:00:00,2150-01-01 21:01:00,,false
          2,2,2150-01-01 16:00:00,2150-01-01 20:00:00,2150-01-01 21:01:00,,false
          3,3,2150-01-01 00:00:00,2150-01-01 10:00:00,2150-01-02 20:00:00,2150-01-02 20:00:00,true
          3,3,2150-01-01 11:00:00,2150-01-01 20:00:00,2150-01-02 20:00:00,2150-01-02 20:00:00,true
      - input: ref('ventilation_ends')
        format: csv
        rows: |
          hadm_id,endtime,has_removal
          1,2150-01-01 10:00:00,false
          1,2150-01-01 20:00:00,false
          2,2150-01-01 10:00:00,false
          2,2150-01-01 20:00:00,false
          3,2150-01-01 10:00:00,true
          3,2150-01-01 20:00:00,true
    expect:
      format: csv
      rows: |
        stay_id,ventilation_hours,kind,reintubation_hours,reintubated_48h
        1,20,discharged_ventilated,,
        2,10,unspecified,6,1
        2,4,unspecified,,0
        3,10,planned,1,1
        3,9,death_or_comfort,,
