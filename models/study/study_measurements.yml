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
        too_large_to_sort: true
        row_count:
          at_least: "@recorded_ventilation"
        must:
          nothing is known before it is charted: hour <= recorded_hour
          a reading has a value and a unit: value is not null and unit is not null
        grows_with_own_variables: true
        known_rows:
          mimic-iv: {demo: {corrected: 185581, m4bench: 186871, mimic-code: 186871}}
          eicu: {demo: {corrected: 2767457, m4bench: 2767446, mimic-code: 2767446}}
          clif: {demo: {corrected: 161439}}
        methods: >-
          Vital signs, bedside scores, ventilator settings and laboratory results in common units, without values outside
          fixed limits. A result beyond the range of its assay was taken as the limit. {emergency_hours}.
        methods_on:
          eicu: Monitors' readings were reduced to their hourly median.
        citations:
          - van de Water et al., ICLR 2024 (YAIB)
        limits:
          - A revised result has two rows. Take the last `recorded_hour` of each `hour`, as the cohort's summaries do.
          - A result is under every stay of its admission, so counting rows across a patient's stays counts it again.
          - eICU names no specimen, so its blood gases are taken as arterial. Its monitors are unvalidated; `origin` tells them apart.
          - The same unit does not make assays comparable, as for lipase, the anion gap and troponins. See `note` in `study.variables`.
          - Urine is judged by what had been recorded, so the entries before a day came to over 20 L are kept.
    data_tests: [checks]
    columns:
      - {name: source, description: "The database: `mimic-iv`, `eicu` or `clif`."}
      - {name: stay_id, description: "The ICU stay, as in `study.stays`. Join on `source` too."}
      - {name: variable, description: "What was measured, as `study.variables` names it."}
      - {name: hour, description: "The time that the reading is of, since ICU entry.", config: {meta: {unit: h}}}
      - {name: recorded_hour, description: "When it was stored, entered or revised; never before `hour`.", config: {meta: {unit: h}}}
      - {name: value, description: "The value, in `unit`."}
      - {name: unit, description: "The variable's unit."}
      - {name: comparator, description: "`<`, `<=`, `>` or `>=` where the result was beyond the assay's range, and `value` is its limit; else NULL."}
      - {name: origin, description: "`lab`, `chart`, or `monitor` for the hourly median of eICU's monitors, which is recorded at the hour's end."}

unit_tests:
  # 1: the lower priority wins, and its repeats are averaged; a later record is a row of its own. 2: both limits are
  # kept, and a rejected value outranks nothing. 3: urine is added. 4: a comparator stays only if all repeats have it.
  - name: study_measurements_merge_what_was_recorded_together
    model: study_measurements
    given:
      - input: ref('study_variables')
        format: csv
        rows: |
          variable,unit,low,high,is_own
          mbp,mmHg,10,250,0
          mbp,kPa,0,999,1
          urine,mL,0,20000,0
      - input: ref('study_bounds')
        format: csv
        rows: |
          source,stay_id,intime
          mimic-iv,1,2150-01-01 00:00:00
          eicu,1,2150-01-01 01:00:00
      - input: ref('study_readings')
        format: csv
        rows: |
          stay_id,variable,charttime,recorded_at,value,comparator,origin,priority
          1,mbp,2150-01-01 01:00:00,2150-01-01 01:30:00,70,,chart,1
          1,mbp,2150-01-01 01:00:00,2150-01-01 01:30:00,80,,chart,1
          1,mbp,2150-01-01 01:00:00,2150-01-01 01:30:00,50,,monitor,2
          1,mbp,2150-01-01 01:00:00,2150-01-01 02:00:00,60,,monitor,2
          1,mbp,2150-01-01 02:00:00,2150-01-01 02:00:00,250.1,,chart,1
          1,mbp,2150-01-01 02:00:00,2150-01-01 02:00:00,9.9,,chart,1
          1,mbp,2150-01-01 02:00:00,2150-01-01 02:00:00,250,,chart,2
          1,mbp,2150-01-01 02:00:00,2150-01-01 02:00:00,10,,chart,2
          1,urine,2150-01-01 03:00:00,2150-01-01 03:00:00,100,,chart,2
          1,urine,2150-01-01 03:00:00,2150-01-01 03:00:00,30,,chart,2
          1,mbp,2150-01-01 04:00:00,2150-01-01 04:00:00,20,<,lab,1
          1,mbp,2150-01-01 04:00:00,2150-01-01 04:00:00,40,,lab,1
      - {input: ref('clif_study_readings'), rows: []}
      - input: ref('eicu_study_readings')
        format: csv
        rows: |
          stay_id,variable,charttime,recorded_at,value,comparator,origin,priority
          1,mbp,2150-01-01 04:00:00,2150-01-01 04:00:00,20,<,lab,1
      - {input: ref('derived_readings'), rows: []}
    expect:
      format: csv
      rows: |
        source,variable,hour,recorded_hour,value,unit,comparator,origin
        mimic-iv,mbp,1,1.5,75,mmHg,,chart
        mimic-iv,mbp,1,2,60,mmHg,,monitor
        mimic-iv,mbp,2,2,130,mmHg,,chart
        mimic-iv,urine,3,3,130,mL,,chart
        mimic-iv,mbp,4,4,30,mmHg,,lab
        eicu,mbp,3,3,20,mmHg,<,lab
