models:
  - name: first_day_rrt
    description: >
      Whether a stay has evidence of renal replacement therapy, from 6 hours before ICU entry to 24 hours after it.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        must:
          evidence is flagged or NULL: dialysis_present = 1
          activity is known exactly when there is evidence: (dialysis_active is null) = (dialysis_present is null)
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          Any evidence of renal replacement therapy from {first_days.hours_before} hours before ICU entry to
          {first_days.hours_after} hours after it. {dialysis_catheter}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept first_day_rrt
        limits:
          - Evidence is seen when it is charted or a treatment starts, not all through the treatment.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: dialysis_present, description: "1 if there is any evidence, else NULL."}
      - {name: dialysis_active, description: "1 if the therapy ran, 0 if no evidence shows it running, NULL without evidence."}
      - {name: dialysis_type, description: "Each kind of therapy, once, in text order and separated by a comma and a space."}
