models:
  - name: first_day_sofa_measurements
    description: >-
      Each stay's worst measurements in the window of `first_days`, both ends included. What was not measured is NULL.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: platelets, description: Lowest platelet count., config: {meta: {unit: K/µL}}}
      - {name: bilirubin, description: Highest total bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: mean_pressure, description: Lowest mean arterial pressure., config: {meta: {unit: mmHg}}}
      - {name: gcs, description: Lowest Glasgow Coma Scale total., config: {meta: {unit: points}}}
      - {name: creatinine, description: Highest creatinine., config: {meta: {unit: mg/dL}}}
      - {name: urine, description: "The first day's urine, scaled to 24 hours, as in first_day_urine_pace.", config: {meta: {unit: mL/day}}}
