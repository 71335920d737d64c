models:
  - name: kdigo_creatinine
    description: >-
      The patient's creatinine, of serum or whole blood, from 7 days before each ICU stay to its end, with the lowest
      earlier values that KDIGO staging compares it to. Without an ICU exit the stay ends at hospital discharge. A stay
      without a result has one row with only its identifiers.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and time of a creatinine result
        key: [stay_id, charttime]
        nullable_key: [charttime]
        row_count:
          at_least: "@stg_icustays"
        must:
          only an empty row lacks a time: (charttime is null) = (creat is null)
          an empty row has no baseline: charttime is not null or creat_low_past_7day is null
          the week includes the last 48 hours: >-
            creat_low_past_48hr is null or (creat_low_past_7day is not null and creat_low_past_7day <= creat_low_past_48hr)
        should:
          creatinine is not negative: creat >= 0
        known_rows: {demo: 1272}
        methods: >-
          Each creatinine from {kdigo_creatinine.days_before} days before an ICU stay to its end, with the lowest
          values of the previous {kdigo_creatinine.recent_hours} hours and {kdigo_creatinine.baseline_days} days,
          against which KDIGO stages it.
        citations:
          - KDIGO Clinical Practice Guideline for Acute Kidney Injury, Kidney Int Suppl 2012;2:1
          - mimic-code (MIT Laboratory for Computational Physiology), concept kdigo_creatinine
        limits:
          - >-
            Baselines come from the stay's own rows: the first has none, and those before ICU entry look back less than
            a week.
          - >-
            The week's lowest value stands in for the true baseline, which hides an injury that was there at the first
            result.
          - Results are matched by patient, so stays that are close together can share one.
        peer_limits:
          - Under `mimic-code` and `m4bench`, a stay without an ICU exit gets no results.
        stated:
          days_before: results.charttime between stays.intime - interval '<n>' day and ends.endtime
          recent_hours: >-
            interval ' <n> * 3600 ' second preceding and interval '1' second preceding) as creat_low_past_48hr
          baseline_days: >-
            interval ' <n> * 24 * 3600 ' second preceding and interval '1' second preceding) as creat_low_past_7day
    data_tests: [checks]
    columns:
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: When the specimen was taken; NULL if the stay has no result.}
      - {name: creat, description: '{{ doc("kdigo_creat") }}', config: {meta: {unit: mg/dL}}}
      - {name: creat_low_past_48hr, description: '{{ doc("kdigo_creat_low_48hr") }}', config: {meta: {unit: mg/dL}}}
      - {name: creat_low_past_7day, description: '{{ doc("kdigo_creat_low_7day") }}', config: {meta: {unit: mg/dL}}}
