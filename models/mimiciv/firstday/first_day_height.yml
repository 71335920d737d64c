models:
  - name: first_day_height
    description: >
      The mean of the heights charted for a stay, from 6 hours before ICU entry to 24 hours after it.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the height is plausible: height > 120 and height < 230
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept first_day_height
        limits:
          - A height from later in the stay, or from another stay, is not used, so many stays have none.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: height, description: "The mean height, to 2 decimals, or NULL if none was charted.", config: {meta: {unit: cm}}}
