unit_tests:
  # Patients 1 to 7 are charted; 6 has an order's wording and 7 none. The rest are orders: a second before the first
  # stay (11), on its entry (12), where two stays meet (13), on the last exit (14), a second later (15), and in another
  # admission, with a chart's wording (16). Order 17 has no detail.
  - name: code_status_reads_wordings_and_finds_the_stay
    model: code_status
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - {input: ref('code_statuses'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          subject_id,stay_id,itemid,value
          1,9,223758,Full code
          2,9,223758,Comfort measures only
          3,9,223758,DNI (do not intubate)
          4,9,223758,DNR (do not resuscitate)
          5,9,223758,DNR / DNI
          6,9,223758,Resuscitate (Full code)
          7,9,223758,
      - input: ref('stg_icustays')
        format: csv
        rows: |
          hadm_id,stay_id,intime,outtime
          1,1,2150-01-01 10:00:00,2150-01-01 12:00:00
          1,2,2150-01-01 12:00:00,2150-01-01 14:00:00
      - input: ref('stg_poe')
        format: csv
        rows: |
          subject_id,poe_id,hadm_id,ordertime
          11,11-1,1,2150-01-01 09:59:59
          12,12-1,1,2150-01-01 10:00:00
          13,13-1,1,2150-01-01 12:00:00
          14,14-1,1,2150-01-01 14:00:00
          15,15-1,1,2150-01-01 14:00:01
          16,16-1,2,2150-01-01 11:00:00
          17,17-1,1,2150-01-01 11:00:00
      - input: ref('stg_poe_detail')
        rows:
          - {poe_id: 11-1, field_value: Resuscitate (Full code)}
          - {poe_id: 12-1, field_value: "Full code  (attempt resuscitation)"}
          - {poe_id: 13-1, field_value: "DNAR (DO NOT attempt resuscitation for cardiac arrest) "}
          - {poe_id: 14-1, field_value: Do not resuscitate (DNR/DNI)}
          # The trailing space is part of the wording.
          - {poe_id: 15-1, field_value: DNAR (DO NOT attempt resuscitation for cardiac arrest)}
          - {poe_id: 16-1, field_value: Comfort measures only}
    expect:
      format: csv
      rows: |
        subject_id,stay_id,fullcode,cmo,dni,dnr
        1,9,1,0,0,0
        2,9,0,1,0,0
        3,9,0,0,1,0
        4,9,0,0,0,1
        5,9,0,0,1,1
        6,9,0,0,0,0
        7,9,0,0,0,0
        11,,1,0,0,0
        12,1,1,0,0,0
        13,1,0,0,0,1
        13,2,0,0,0,1
        14,2,0,0,1,1
        15,,0,0,0,0
        16,,0,0,0,0
