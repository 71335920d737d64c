models:
  - name: hourly_vasopressors
    description: Whether a vasopressor was known to be running at each hour, and its dose.
    config:
      meta:
        grain: ICU stay and hour
        key: [source, stay_id, hour]
        options: [nee_formula]
        row_count:
          one_row_per: "@study_clock"
    data_tests: [checks]
unit_tests:
  # The infusion is stored an hour after it starts. The hospital of eICU charts no infusions, but has a note.
  - name: hourly_vasopressors_count_once_recorded
    model: hourly_vasopressors
    given:
      - input: ref('study_clock')
        rows:
          - {source: mimic-iv, stay_id: 1, hour: 1}
          - {source: mimic-iv, stay_id: 1, hour: 2}
          - {source: mimic-iv, stay_id: 1, hour: 7}
          - {source: eicu, stay_id: 1, hour: 1}
          - {source: eicu, stay_id: 1, hour: 2}
      - input: ref('study_infusions')
        rows:
          - {stay_id: 1, drug: norepinephrine, hour: 2, vaso_rate: 0.25, held_until: 7, doubted_until: 7}
      - {input: ref('clif_study_infusions'), rows: []}
      - input: ref('eicu_study_infusions')
        rows:
          - {stay_id: 1, drug: dopamine, hour: 2, vaso_rate: null, held_until: 3, doubted_until: 3}
      - {input: ref('study_feeds'), rows: [{stay_id: 1, hospital_charts_infusions: 1}]}
      - {input: ref('clif_study_feeds'), rows: []}
      - {input: ref('eicu_study_feeds'), rows: [{stay_id: 1, hospital_charts_infusions: 0}]}
    expect:
      format: csv
      rows: |
        source,hour,vasopressor,norepinephrine_equivalent_dose
        mimic-iv,1,0,0
        mimic-iv,2,1,0.25
        mimic-iv,7,0,0
        eicu,1,,
        eicu,2,1,
