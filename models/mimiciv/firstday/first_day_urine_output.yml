models:
  - name: first_day_urine_output
    description: Total urine from ICU entry to 24 hours after it, both ends included.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The total urine output from ICU entry to {first_days.hours_after} hours after it. {negative_urine}.
        citations:
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - It is the charted total, however short the stay. The scores scale it to 24 hours.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: urineoutput, description: The total; NULL if none is charted., config: {meta: {unit: mL}}}
