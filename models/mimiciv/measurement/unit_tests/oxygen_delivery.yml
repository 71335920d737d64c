unit_tests:
  # Patient 1: the last recorded flow wins, BiPAP's included, and one without a recording time loses.
  # 2: of flows recorded together the highest wins. 3: neither a device nor a flow without text makes a row.
  # 4: an empty device comes first, a repeat takes a place, and the fifth is lost. 5: devices recorded together.
  - name: oxygen_delivery_orders_devices_by_name
    model: oxygen_delivery
    overrides: {vars: {definitions: m4bench}}
    given: &given
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          subject_id,charttime,storetime,itemid,value,valuenum
          1,2150-01-01 12:00:00,2150-01-01 12:10:00,223834,4,4
          1,2150-01-01 12:00:00,2150-01-01 12:20:00,227582,2,2
          1,2150-01-01 12:00:00,,223834,8,8
          1,2150-01-01 12:00:00,2150-01-01 12:05:00,227287,9,9
          2,2150-01-01 12:00:00,2150-01-01 12:10:00,223834,4,4
          2,2150-01-01 12:00:00,2150-01-01 12:10:00,223834,6,6
          2,2150-01-01 12:00:00,2150-01-01 12:10:00,223834,off,
          3,2150-01-01 12:00:00,2150-01-01 12:10:00,226732,Face tent,
          3,2150-01-01 12:00:00,2150-01-01 12:10:00,223834,,4
          4,2150-01-01 12:00:00,2150-01-01 12:10:00,223834,4,4
          4,2150-01-01 12:00:00,2150-01-01 12:10:00,226732,,
          4,2150-01-01 12:00:00,2150-01-01 12:30:00,226732,Face tent,
          4,2150-01-01 12:00:00,2150-01-01 12:10:00,226732,Face tent,
          4,2150-01-01 12:00:00,2150-01-01 12:20:00,226732,Nasal cannula,
          4,2150-01-01 12:00:00,,226732,Oxymizer,
          5,2150-01-01 12:00:00,2150-01-01 12:10:00,223834,4,4
          5,2150-01-01 12:00:00,2150-01-01 12:10:00,226732,Face tent,
          5,2150-01-01 12:00:00,2150-01-01 12:10:00,226732,Oxymizer,
    expect:
      format: csv
      rows: |
        subject_id,o2_flow,o2_flow_additional,o2_delivery_device_1,o2_delivery_device_2,o2_delivery_device_3,o2_delivery_device_4
        1,2,9,,,,
        2,6,,,,,
        4,4,,,Face tent,Face tent,Nasal cannula
        5,4,,Face tent,Oxymizer,,

  # Then the last in the alphabet. An empty name or recording time comes last.
  - name: oxygen_delivery_puts_the_last_recorded_device_first
    model: oxygen_delivery
    overrides: {vars: {definitions: mimic-code}}
    given: *given
    expect:
      format: csv
      rows: |
        subject_id,o2_flow,o2_flow_additional,o2_delivery_device_1,o2_delivery_device_2,o2_delivery_device_3,o2_delivery_device_4
        1,2,9,,,,
        2,6,,,,,
        4,4,,Face tent,Nasal cannula,Face tent,
        5,4,,Oxymizer,Face tent,,
