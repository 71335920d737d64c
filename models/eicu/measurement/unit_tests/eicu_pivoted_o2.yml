unit_tests:
  # Each measure is on its lower limit at minute 1 and its upper at 2. Values just outside leave an empty row at 3.
  - name: eicu_pivoted_o2_limits_each_measure
    model: eicu_pivoted_o2
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          chartoffset,category,label,name,valuenum
          1,Vital Signs,O2 L/%,O2 L/%,0
          2,Vital Signs,O2 L/%,O2 L/%,100
          3,Vital Signs,O2 L/%,O2 L/%,-0.01
          3,Vital Signs,O2 L/%,O2 L/%,100.01
          1,Vital Signs,End Tidal CO2,End Tidal CO2,0
          2,Vital Signs,End Tidal CO2,End Tidal CO2,1000
          3,Vital Signs,End Tidal CO2,End Tidal CO2,-0.01
          3,Vital Signs,End Tidal CO2,End Tidal CO2,1000.01
    expect:
      format: csv
      rows: |
        chartoffset,o2_flow,etco2
        1,0,0
        2,100,1000
        3,,

  # By minute. 1: flows are averaged. 2: the last device in byte order is kept. 3, 4: text for a number, or another
  # category, makes no row.
  - name: eicu_pivoted_o2_reads_only_vital_signs
    model: eicu_pivoted_o2
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          chartoffset,entryoffset,category,label,name,value,valuenum
          1,0,Vital Signs,O2 L/%,O2 L/%,2,2
          1,0,Vital Signs,O2 L/%,O2 L/%,5,5
          2,0,Vital Signs,O2 Admin Device,O2 Admin Device,RA,
          2,0,Vital Signs,O2 Admin Device,O2 Admin Device,nc,
          3,0,Vital Signs,O2 L/%,O2 L/%,2L,
          4,0,Other Vital Signs and Infusions,O2 L/%,O2 L/%,2,2
    expect:
      format: csv
      rows: |
        chartoffset,o2_flow,o2_device
        1,3.5,
        2,,nc
