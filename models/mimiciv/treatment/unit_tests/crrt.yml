unit_tests:
  # The first three rows lose: to a later text, to a larger number, and for having no text.
  - name: crrt_gives_each_item_its_column
    model: crrt
    given:
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          itemid,value,valuenum
          227290,CVVH,
          224144,1,1
          224144,,500
          227290,CVVHDF,
          224149,-80,-80
          224144,2,2
          228004,3,3
          225183,4,4
          225977,Prismasate K2,
          224154,6,6
          224151,7,7
          224150,8,8
          225958,100 units/mL,
          224145,10,10
          224191,11,11
          228005,12,12
          228006,13,13
          225976,Prismasate K4,
          224153,15,15
          224152,16,16
          226457,17,17
    expect:
      rows:
        - crrt_mode: CVVHDF
          access_pressure: -80
          blood_flow: 2
          citrate: 3
          current_goal: 4
          dialysate_fluid: Prismasate K2
          dialysate_rate: 6
          effluent_pressure: 7
          filter_pressure: 8
          heparin_concentration: 100 units/mL
          heparin_dose: 10
          hourly_patient_fluid_removal: 11
          prefilter_replacement_rate: 12
          postfilter_replacement_rate: 13
          replacement_fluid: Prismasate K4
          replacement_rate: 15
          return_pressure: 16
          ultrafiltrate_output: 17

  # One stay for each wording. In stay 13 the entries disagree and 1 wins. Stay 14 has no text and no row.
  - name: crrt_flags_the_circuit
    model: crrt
    given:
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          stay_id,itemid,value
          1,224146,Active
          2,224146,Initiated
          3,224146,New Filter
          4,224146,Reinitiated
          5,224146,Discontinued
          6,224146,Recirculating
          7,224146,Clots Present
          8,224146,No Clot Present
          9,224146,Clot Increasing
          10,224146,Clots Increasing
          11,224146,Clotted
          12,224146,Line pressure inconsistent
          13,224146,Active
          13,224146,Discontinued
          13,224146,Clots Present
          13,224146,No Clot Present
          14,224146,
    expect:
      format: csv
      rows: |
        stay_id,system_active,clots,clots_increasing,clotted
        1,1,,,
        2,1,,,
        3,1,,,
        4,1,,,
        5,0,,,
        6,0,,,
        7,,1,,
        8,,0,,
        9,,,1,
        10,,,1,
        11,,,,1
        12,,,,
        13,1,1,,
