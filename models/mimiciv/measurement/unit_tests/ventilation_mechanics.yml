unit_tests:
  # At entry the observed volume goes before the set one. At exit the plateau equals PEEP, and the episode has ended.
  - name: ventilation_mechanics_use_one_time_s_values
    model: ventilation_mechanics
    given:
      - {input: ref('stays'), rows: [{stay_id: 1, intime: "2150-01-01 08:00:00", outtime: "2150-01-01 10:00:00"}]}
      - {input: ref('statures'), rows: [{stay_id: 1, gender: M, height: 152.4}]}
      - input: ref('invasive_ventilation')
        rows: [{stay_id: 1, starttime: "2150-01-01 08:00:00", endtime: "2150-01-01 09:59:00"}]
      - input: ref('ventilator_readings')
        format: csv
        rows: |
          stay_id,charttime,measure,reading
          1,2150-01-01 08:00:00,tidal_volume_observed,400
          1,2150-01-01 08:00:00,tidal_volume_set,450
          1,2150-01-01 08:00:00,plateau_pressure,22
          1,2150-01-01 08:00:00,peep,8
          1,2150-01-01 09:00:00,peep,8
          1,2150-01-01 10:00:00,plateau_pressure,8
          1,2150-01-01 10:00:00,peep,8
          1,2150-01-01 10:01:00,tidal_volume_set,450
    expect:
      format: csv
      rows: |
        charttime,tidal_volume_per_kg,driving_pressure,invasive
        2150-01-01 08:00:00,8,14,1
        2150-01-01 10:00:00,,,0
