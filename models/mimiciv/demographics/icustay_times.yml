models:
  - name: icustay_times
    description: >
      The first and last charted heart rate of each ICU stay, which show when the patient was on the monitor. A row
      counts whatever its value, unless it is more than 3 days outside the stay.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay
        key: [stay_id]
        options: [outside_stay]
        stated:
          hours_outside: heart_rates.charttime > stays.outtime + interval '<n>' hour
        row_count:
          one_row_per: "@stg_icustays"
        must:
          both times are present or neither: (intime_hr is null) = (outtime_hr is null)
          the last heart rate is not before the first: outtime_hr >= intime_hr
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The first and last charted heart rate of each ICU stay, which show when the patient was on the monitor.
          {outside_stay}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept icustay_times
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, a heart rate counts however far it is from its stay, and so stretches the
            hourly clock.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: intime_hr, description: When the first heart rate was charted. NULL if there is none.}
      - {name: outtime_hr, description: When the last heart rate was charted. NULL if there is none.}
