models:
  - name: study_measurements
    description: >-
      Each reading of a vital sign, bedside score, ventilator setting or laboratory test, in one unit for all databases,
      with when it was recorded. `study.variables` lists them. A bedside reading belongs to its own stay. A laboratory
      result belongs to every stay of its admission, from the emergency department to discharge.
    config:
      alias: measurements
      meta:
        grain: ICU stay, variable, charting time and recording time
        key: [source, stay_id, variable, hour, recorded_hour]
        must:
          nothing is known before it is charted: hour <= recorded_hour
          a reading has a value and a unit: value is not null and unit is not null
        known_rows: {mimic-iv: {demo: 185581}, eicu: {demo: 2760136}}
        methods: >-
          Vital signs, bedside scores, ventilator settings and laboratory results in common units, without values outside
          fixed limits. A result beyond the range of its assay was taken as the limit. Monitors' readings were reduced to
          their hourly median. {emergency_hours}. {gcs_intubated}.
        citations:
          - van de Water et al., ICLR 2024 (YAIB)
          - Bennett et al., GigaScience 2023;12:giad041 (ricu)
        limits:
          - A revised result has two rows. Take the last `recorded_hour` of each `hour`, as the cohort's summaries do.
          - A result is under every stay of its admission, so counting rows across a patient's stays counts it again.
          - eICU names no specimen, so its blood gases are taken as arterial. Its monitors are unvalidated; `origin` tells them apart.
          - The same unit does not make assays comparable, as for lipase, the anion gap and troponins. See `note` in `study.variables`.
          - Urine is judged by what had been recorded, so the entries before a day came to over 20 L are kept.
    data_tests: [checks]
    columns:
      - {name: source, description: "The database: `mimic-iv` or `eicu`."}
      - {name: stay_id, description: "The ICU stay: MIMIC-IV's `stay_id` or eICU's `patientunitstayid`. Join on `source` too."}
      - {name: variable, description: "What was measured, as `study.variables` names it."}
      - {name: hour, description: "The time that the reading is of, since ICU entry.", config: {meta: {unit: h}}}
      - {name: recorded_hour, description: "When it was stored, entered or revised; never before `hour`.", config: {meta: {unit: h}}}
      - {name: value, description: "The value, in `unit`."}
      - {name: unit, description: "The variable's unit."}
      - {name: comparator, description: "`<`, `<=`, `>` or `>=` where the result was beyond the assay's range, and `value` is its limit; else NULL."}
      - {name: origin, description: "`lab`, `chart`, or `monitor` for the hourly median of eICU's monitors, which is recorded at the hour's end."}
