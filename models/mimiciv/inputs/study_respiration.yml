models:
  - name: study_respiration
    description: >-
      Each sign of respiratory support, charted FiO2, and part of a blood gas, with when it was recorded. Rows are not
      merged or cut to the stay. No row may depend on anything that was recorded after it.
    config:
      meta:
        grain: recorded row
        options: [fio2_range, implausible_values, ventilation_ranking]
        key: []
        no_key: Rows that repeat each other are kept.
        must:
          nothing is known before it is charted: charttime <= recorded_at
          the measure is known: >-
            measure in ('invasive_sign', 'other_sign', 'charted_fio2', 'gas_specimen', 'gas_po2', 'gas_fio2')
          a sign has a rank: reading is not null or measure not in ('invasive_sign', 'other_sign')
    data_tests: [guarantees]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: charttime, description: "The time that the row is of."}
      - {name: recorded_at, description: "The time from which it could be seen."}
      - {name: measure, description: "`invasive_sign` or `other_sign` of support, `charted_fio2`, or the `gas_specimen`, `gas_po2` or `gas_fio2` of a blood gas."}
      - {name: reading, description: "For a sign its rank, of which the lowest wins. FiO2 in percent, and pO2 in mmHg. NULL if it is not valid."}
      - {name: specimen_id, description: "Tells apart the gases of one time; NULL if nothing does."}
      - {name: is_arterial, description: "Whether this row shows that its gas is arterial."}
