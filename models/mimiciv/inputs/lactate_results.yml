models:
  - name: lactate_results
    description: A patient's highest valid lactate at each time.
    config:
      meta:
        grain: patient and time
        options: [results_as_text]
        key: [subject_id, charttime]
        row_count:
          at_most: "@stg_labevents"
        must:
          the lactate is valid: lactate > 0 and lactate <= 50
    data_tests: [checks]
    columns:
      - {name: subject_id, description: The patient.}
      - {name: charttime, description: When it was drawn.}
      - {name: lactate, description: Of any specimen., config: {meta: {unit: mmol/L}}}
