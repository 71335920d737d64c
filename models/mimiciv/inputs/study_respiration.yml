models:
  - name: study_respiration
    description: >-
      Each charted FiO2, part of a blood gas and verdict on a low pO2, with when it was recorded. Rows are not
      merged or cut to the stay. No row may depend on anything that was recorded after it.
    config:
      meta:
        grain: recorded row
        options: [alternate_items, fio2_range, implausible_values, results_as_text]
        key: []
        no_key: Rows that repeat each other are kept.
        must:
          nothing is known before it is charted: charttime <= recorded_at or measure in ('venous_po2', 'believed_po2')
          the measure is known: >-
            measure in ('charted_fio2', 'gas_specimen', 'gas_po2', 'gas_fio2', 'venous_po2', 'believed_po2')
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: charttime, description: "The time that the row is of."}
      - {name: recorded_at, description: "The time from which it could be seen."}
      - {name: measure, description: "`charted_fio2`; the `gas_specimen`, `gas_po2` or `gas_fio2` of a blood gas; or `venous_po2` or `believed_po2`, by an SpO2 recorded then, which can precede the gas."}
      - {name: reading, description: "FiO2 in percent, and pO2 in mmHg. NULL if it is not valid."}
      - {name: specimen_id, description: "Tells apart the gases of one time; NULL if nothing does."}
      - {name: is_arterial, description: "Whether this row shows that its gas is arterial."}
