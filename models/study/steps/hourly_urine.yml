models:
  - name: hourly_urine
    description: The urine that had been recorded by each hour, and what it comes to in a day.
    config:
      meta:
        grain: ICU stay and hour
        key: [source, stay_id, hour]
        options: [threshold_arithmetic]
        row_count:
          one_row_per: "@study_clock"
        stated:
          hours_needed: hours_covered >= <n> and not follows_gap
          longest_collection: oldest - coalesce(before_oldest, 0) > <n> as follows_gap
    data_tests: [checks]
unit_tests:
  # 100 mL are charted in the first hour and stored in the second. Stay 1 of eICU is another patient.
  - name: hourly_urine_counts_a_volume_once_recorded
    model: hourly_urine
    given:
      - input: ref('study_clock')
        rows:
          - {source: mimic-iv, stay_id: 1, hour: 1}
          - {source: mimic-iv, stay_id: 1, hour: 2}
          - {source: mimic-iv, stay_id: 1, hour: 7}
          - {source: eicu, stay_id: 1, hour: 2}
      - input: ref('study_measurements')
        rows:
          - {source: mimic-iv, stay_id: 1, variable: urine, hour: 0.5, recorded_hour: 1.5, value: 100}
      - input: ref('study_bounds')
        rows:
          - {source: mimic-iv, stay_id: 1, intime: "2150-01-01 00:00:00", outtime: "2150-01-02 00:00:00"}
      - {input: ref('recorded_marks'), rows: []}
    expect:
      format: csv
      rows: |
        source,hour,urine_total_ml,urine_6h_ml,urine_24h_ml
        mimic-iv,1,,,
        mimic-iv,2,100,100,100
        mimic-iv,7,100,,100
        eicu,2,,,
