models:
  - name: oxygen_readings
    description: Each valid PaO2 of a gas that is taken to be arterial, and each valid SpO2 near a low one, at least.
    config:
      meta:
        grain: reading
        options: [implausible_values, results_as_text]
        key: []
        no_key: A quantity can be recorded twice at one time.
        must:
          the row is a PaO2 or an SpO2: measure in ('pao2', 'spo2') and reading is not null
          nothing is known before it is charted: charttime <= recorded_at
    data_tests: [checks]
    columns:
      - {name: subject_id, description: "The patient or, where each stay has a clock of its own, the stay."}
      - {name: charttime, description: When it was measured.}
      - {name: recorded_at, description: The time from which it could be seen.}
      - {name: measure, description: "`pao2` or `spo2`."}
      - {name: reading, description: "PaO2 in mmHg, or SpO2 in percent."}
