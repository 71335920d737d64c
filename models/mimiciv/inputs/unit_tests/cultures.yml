unit_tests:
  - name: cultures_are_positive_when_an_organism_is_named
    model: cultures
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('non_diagnostic_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_microbiologyevents')
        rows:
          # One positive row is enough, and the greatest time and type stand for the specimen.
          - {micro_specimen_id: 1, charttime: "2150-01-01 08:00:00", spec_type_desc: URINE, org_itemid: 80002, org_name: E. COLI}
          - {micro_specimen_id: 1, charttime: "2150-01-01 09:00:00", spec_type_desc: SWAB}
          # Without a time, a culture is placed at midnight.
          - {micro_specimen_id: 2, chartdate: "2150-01-01 00:00:00"}
          # The negative item is never growth. A cancellation, by item or by name, is growth only for M4Bench.
          - {micro_specimen_id: 3, org_itemid: 90856, org_name: NEGATIVE}
          - {micro_specimen_id: 4, org_itemid: 90760, org_name: NOT DONE}
          - {micro_specimen_id: 5, org_itemid: 80002, org_name: CANCELLED}
          # Name and item must be on the same row, and the name not empty.
          - {micro_specimen_id: 6, org_name: E. COLI}
          - {micro_specimen_id: 6, org_itemid: 80002}
          - {micro_specimen_id: 7, org_itemid: 80002, org_name: ""}
    expect:
      format: csv
      rows: |
        micro_specimen_id,culture_time,specimen,is_positive,is_positive_or_cancelled
        1,2150-01-01 09:00:00,URINE,1,1
        2,2150-01-01 00:00:00,,0,0
        3,,,0,0
        4,,,0,1
        5,,,0,1
        6,,,0,0
        7,,,0,0
