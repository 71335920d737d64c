models:
  - name: eicu_kdigo_stages
    description: >-
      The KDIGO stage of acute kidney injury, 0 to 3, by MIMIC-IV's criteria, whenever creatinine, urine or dialysis is
      recorded. Each criterion holds until its next measurement: creatinine for at most 72 hours, urine and dialysis for
      6. Urine counts only from ICU entry to exit. A stay without creatinine also has a row without a time, at stage 0.
    config:
      alias: kdigo_stages
      meta:
        level: {highest: aki_stage}
        grain: unit stay and time of a creatinine, urine volume or sign of dialysis that counts
        key: [patientunitstayid, chartoffset]
        nullable_key: [chartoffset]
        row_count:
          equals: >-
            (select stay_id, charttime from @eicu_common_kdigo_creatinine union distinct select stay_id, charttime from
            @eicu_common_kdigo_uo union distinct select stay_id, charttime from @eicu_kdigo_dialysis) as times
        must:
          the stage is 0 to 3: aki_stage is not null and aki_stage between 0 and 3
          no criterion exceeds the stage: >-
            aki_stage >= aki_stage_creat and aki_stage >= aki_stage_uo and aki_stage >= aki_stage_crrt
          smoothing never lowers the stage: >-
            aki_stage_smoothed is not null and aki_stage_smoothed between aki_stage and 3
          each creatinine is staged: >-
            (creat is null) = (aki_stage_creat is null)
          a row without a time is stage 0: >-
            chartoffset is not null or (aki_stage_smoothed = 0 and creatinine_measured = 0)
        known_rows: {demo: {corrected: 41008, m4bench: 40896, mimic-code: 40896}}
        methods: >-
          The KDIGO stage of acute kidney injury at each record of creatinine, urine output or dialysis. Each
          criterion held until its next measurement. Creatinine was compared with its lowest values of the previous
          {kdigo_creatinine.recent_hours} hours and {kdigo_creatinine.baseline_days} days, and urine output was assessed
          over 6, 12 and 24 hours. {aki_high_creatinine_needs}. {oliguria}. {sparse_urine}. {aki_dialysis}.
        citations:
          - KDIGO Clinical Practice Guideline for Acute Kidney Injury, Kidney Int Suppl 2012;2:1
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - Stage 0 can mean that nothing was measured. Read it with `creatinine_measured` and `urine_measured`.
          - There is no outpatient baseline, so an injury that is at its peak by the first creatinine is missed.
          - >-
            Uncharted voids and long waits for one look like oliguria. In many hospitals urine is charted once a shift,
            without saying if there is a catheter.
          - Urine is staged per kg of actual weight, so obesity raises the stage, and without a weight there is none.
          - Chronic dialysis that no history, problem list or treatment records is taken for acute.
        peer_limits:
          - >-
            Under `m4bench`, a creatinine of 4 or more is stage 3 only after a 48-hour low of at most 3.7 or a rise by
            half, so 4.0 to 4.5 is stage 1.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: "When the observation was made, from unit admission; NULL on the extra row of a stay without creatinine.", config: {meta: {unit: min}}}
      - {name: creat_low_past_7day, description: '{{ doc("kdigo_creat_low_7day") }}', config: {meta: {unit: mg/dL}}}
      - {name: creat_low_past_48hr, description: '{{ doc("kdigo_creat_low_48hr") }}', config: {meta: {unit: mg/dL}}}
      - {name: creat, description: "The serum creatinine at this time, as last revised.", config: {meta: {unit: mg/dL}}}
      - {name: aki_stage_creat, description: The stage by creatinine; NULL without a result at this time.}
      - {name: uo_rt_6hr, description: '{{ doc("kdigo_uo_rt_6hr") }}', config: {meta: {unit: mL/kg/h}}}
      - {name: uo_rt_12hr, description: '{{ doc("kdigo_uo_rt_12hr") }}', config: {meta: {unit: mL/kg/h}}}
      - {name: uo_rt_24hr, description: '{{ doc("kdigo_uo_rt_24hr") }}', config: {meta: {unit: mL/kg/h}}}
      - {name: aki_stage_uo, description: "The stage by urine; NULL without a 6-hour rate, and otherwise 0 until 6 hours after ICU admission."}
      - {name: aki_stage_crrt, description: "3 if the treatment list or the fluid chart shows dialysis at this time and the patient is not on chronic dialysis, otherwise NULL."}
      - {name: aki_stage, description: "The highest of the criteria that hold at this time, or 0 if there is none."}
      - {name: aki_stage_smoothed, description: "The stay's highest stage from 6 hours before up to this time, which KDIGO does not define."}
      - {name: creatinine_measured, description: "1 if any row of the stay has a creatinine, else 0."}
      - {name: urine_measured, description: "1 if any row of the stay has a 6-hour urine rate, else 0."}
