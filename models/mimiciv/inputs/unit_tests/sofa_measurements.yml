unit_tests:
  - name: sofa_evidence_samples_infusions_and_scales_urine
    model: sofa_evidence
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('estimated_pf_ratios'), rows: []}
      - input: ref('stg_icustays')
        rows:
          - {subject_id: 1, hadm_id: 1, stay_id: 1}
      - input: ref('dopamine')
        rows:
          # An infusion is seen at its end but not at its start.
          - {stay_id: 1, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 03:00:00", vaso_rate: 1}
          # Between two hours it is missed; across one it counts.
          - {stay_id: 1, starttime: "2150-01-01 04:01:00", endtime: "2150-01-01 04:59:00", vaso_rate: 2}
          - {stay_id: 1, starttime: "2150-01-01 05:59:00", endtime: "2150-01-01 06:01:00", vaso_rate: 3}
          # One that ends before it starts never runs.
          - {stay_id: 1, starttime: "2150-01-01 09:30:00", endtime: "2150-01-01 07:30:00", vaso_rate: 4}
      - input: ref('urine_output_rate')
        rows:
          # From 22 to 30 charted hours count.
          - {stay_id: 1, charttime: "2150-01-02 01:00:00", uo_tm_24hr: 21.99, urineoutput_24hr: 220}
          - {stay_id: 1, charttime: "2150-01-02 02:00:00", uo_tm_24hr: 22, urineoutput_24hr: 220}
          - {stay_id: 1, charttime: "2150-01-02 03:00:00", uo_tm_24hr: 30, urineoutput_24hr: 600}
          - {stay_id: 1, charttime: "2150-01-02 04:00:00", uo_tm_24hr: 30.01, urineoutput_24hr: 600}
      - input: ref('chemistry')
        rows:
          # Laboratory results are matched by admission.
          - {subject_id: 1, hadm_id: 1, charttime: "2150-01-01 01:00:00", creatinine: 2}
          - {subject_id: 1, hadm_id: 2, charttime: "2150-01-01 01:00:00", creatinine: 3}
          - {subject_id: 1, charttime: "2150-01-01 01:00:00", creatinine: 4}
      - {input: ref('epinephrine'), rows: []}
      - {input: ref('norepinephrine'), rows: []}
      - {input: ref('dobutamine'), rows: []}
      - {input: ref('complete_blood_count'), rows: []}
      - {input: ref('enzyme'), rows: []}
      - {input: ref('arterial_pf_ratios'), rows: []}
      - {input: ref('vitalsign'), rows: []}
      - {input: ref('gcs'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,charttime,measure,reading
        1,2150-01-01 02:00:00,dopamine,1
        1,2150-01-01 03:00:00,dopamine,1
        1,2150-01-01 06:00:00,dopamine,3
        1,2150-01-02 02:00:00,urine,240
        1,2150-01-02 03:00:00,urine,480
        1,2150-01-01 01:00:00,creatinine,2
