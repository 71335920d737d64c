models:
  - name: esofa_results
    description: A patient's largest valid creatinine, bilirubin, platelet count and lactate at each time.
    config:
      meta:
        grain: patient, time and measure
        options: [implausible_values, results_as_text]
        key: [subject_id, charttime, measure]
        row_count:
          at_most: "@stg_labevents"
        must:
          the result is above 0: result > 0
    data_tests: [checks]
    columns:
      - {name: subject_id, description: The patient.}
      - {name: charttime, description: When it was drawn.}
      - {name: calendar_day, description: "The date of that at the hospital. As `day_of` numbers it."}
      - {name: measure, description: "`creatinine` or `bilirubin` in mg/dL, `platelets` in 10³/µL, or `lactate` in mmol/L."}
      - {name: result, description: The value.}
