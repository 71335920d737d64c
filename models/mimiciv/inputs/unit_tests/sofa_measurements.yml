unit_tests:
  - name: sofa_measurements_match_results_by_admission
    model: sofa_measurements
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('stg_icustays')
        rows:
          - {subject_id: 1, hadm_id: 1, stay_id: 1}
      - input: ref('chemistry')
        rows:
          - {subject_id: 1, hadm_id: 1, charttime: "2150-01-01 01:00:00", creatinine: 2}
          - {subject_id: 1, hadm_id: 2, charttime: "2150-01-01 01:00:00", creatinine: 3}
          - {subject_id: 1, charttime: "2150-01-01 01:00:00", creatinine: 4}
      - {input: ref('complete_blood_count'), rows: []}
      - {input: ref('enzyme'), rows: []}
      - {input: ref('vitalsign'), rows: []}
      - {input: ref('gcs'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,charttime,measure,reading
        1,2150-01-01 01:00:00,creatinine,2
