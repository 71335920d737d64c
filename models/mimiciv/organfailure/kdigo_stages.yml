models:
  - name: kdigo_stages
    description: >-
      The KDIGO stage of acute kidney injury, 0 to 3, whenever creatinine, urine or dialysis is recorded. Each criterion
      holds until its next measurement: creatinine for at most 72 hours, urine and dialysis for 6. Urine counts only
      from ICU entry to exit. A stay without creatinine also has a row without a time, at stage 0.
    config:
      tags: [mimic_code]
      meta:
        level: {highest: aki_stage}
        grain: ICU stay and time of a creatinine, urine volume or dialysis that counts
        options: [aki_criteria, aki_high_creatinine_needs, other_stays, threshold_arithmetic]
        key: [stay_id, charttime]
        skill: kdigo-aki-staging
        nullable_key: [charttime]
        row_count:
          one_row_per: >-
            (select stay_id, charttime from @kdigo_creatinine union distinct select stay_id, charttime from @kdigo_uo
            union distinct select stay_id, charttime from @kdigo_dialysis where stay_id in (select stay_id from
            @stays)) as times
        must:
          the stage is 0 to 3: aki_stage is not null and aki_stage between 0 and 3
          no criterion exceeds the stage: aki_stage >= aki_stage_creat and aki_stage >= aki_stage_uo and aki_stage >= aki_stage_crrt
          smoothing never lowers the stage: aki_stage_smoothed is not null and aki_stage_smoothed between aki_stage and 3
          each creatinine is staged: (creat is null) = (aki_stage_creat is null)
          each 6-hour urine rate is staged: (uo_rt_6hr is null) = (aki_stage_uo is null)
          a row without a time is stage 0: charttime is not null or aki_stage = 0
        known_rows: {demo: {corrected: 8984, m4bench: 8729, mimic-code: 8729}}
        methods: >-
          The KDIGO stage of acute kidney injury at each record of creatinine, urine output or dialysis. Creatinine was
          compared with its lowest values of the previous {kdigo_creatinine.recent_hours} hours and
          {kdigo_creatinine.baseline_days} days, and urine output was assessed over 6, 12 and 24 hours.
          {aki_high_creatinine_needs}. {oliguria}. {sparse_urine}. {urine_gaps}. {aki_dialysis}. {aki_criteria}.
        citations:
          - KDIGO Clinical Practice Guideline for Acute Kidney Injury, Kidney Int Suppl 2012;2:1
          - mimic-code (MIT Laboratory for Computational Physiology), concept kdigo_stages
        limits:
          - >-
            Stage 0 can mean that no criterion could be judged: its three columns are then NULL.
          - Urine that was passed but never charted looks like oliguria, unless nothing is charted for more than a day.
          - Without a catheter, urine waits in the bladder, so a long wait for a void can look like oliguria.
          - Urine is staged per kg of actual weight, so obesity raises the stage, and without a weight there is none.
          - >-
            Chronic dialysis is known from discharge codes and the chart, so new dialysis can pass for chronic.
            Creatinine and urine are staged regardless.
        peer_limits:
          - >-
            Under `m4bench`, a creatinine of 4 or more is stage 3 only after a 48-hour low of at most 3.7 or a rise by
            half, so 4.0 to 4.5 is stage 1.
        projections:
          clif:
            known_rows: {demo: {corrected: 8812, mimic-code: 8815}}
            methods: >-
              The KDIGO stage of acute kidney injury at each record of creatinine, urine output or dialysis. Creatinine
              was compared with its lowest values of the previous {kdigo_creatinine.recent_hours} hours and
              {kdigo_creatinine.baseline_days} days, and urine output was assessed over 6, 12 and 24 hours.
              {aki_high_creatinine_needs}. {oliguria}. {sparse_urine}. {aki_dialysis}.
            columns:
              creatinine_measured: 1 if any row of the stay has a creatinine, else 0.
              urine_measured: 1 if any row of the stay has a 6-hour urine rate, else 0.
            limits:
              - Stage 0 can mean that nothing was measured. Read it with `creatinine_measured` and `urine_measured`.
              - >-
                Urine needs the table `output`, and intermittent dialysis its own, which CLIF 2.1 both lacks. Without
                them the stage can be too low.
              - >-
                Urine that was passed but never charted looks like oliguria, and so can a long wait for a void without a
                catheter.
              - Urine is staged per kg of actual weight, so obesity raises the stage, and without a weight there is none.
              - >-
                Chronic dialysis is known only from discharge codes: new dialysis can pass for chronic, and without
                codes all dialysis is stage 3.
        stated:
          rise: ">= comparable('creat_low_past_48hr + <n>') as has_risen"
          stage_1_ratio: ">= comparable('creat_low_past_7day * <n>') as is_up_by_half"
          stage_2_ratio: ">= comparable('creat_low_past_7day * <n>') as has_doubled"
          stage_3_ratio: ">= comparable('creat_low_past_7day * <n>') as has_tripled"
          tripled_stage: when has_tripled then <n>
          doubled_stage: when has_doubled then <n>
          high_creatinine: comparable('creat') >= <n> as is_high
          urine_staged_after_hours: when hours_in_icu <= <n> then 0
          holds: last_<n>_hours as (partition by stay_id order by seconds_in_icu nulls first range between <n> * 3600
          dialysis_stage: when is_dialysed then <n> end
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: When the observation was made; NULL on the extra row of a stay without creatinine.}
      - {name: creat_low_past_7day, description: '{{ doc("kdigo_creat_low_7day") }}', config: {meta: {unit: mg/dL}}}
      - {name: creat_low_past_48hr, description: '{{ doc("kdigo_creat_low_48hr") }}', config: {meta: {unit: mg/dL}}}
      - {name: creat, description: '{{ doc("kdigo_creat") }}', config: {meta: {unit: mg/dL}}}
      - {name: aki_stage_creat, description: The stage by creatinine; NULL without a result at this time.}
      - {name: uo_rt_6hr, description: '{{ doc("kdigo_uo_rt_6hr") }}', config: {meta: {unit: mL/kg/h}}}
      - {name: uo_rt_12hr, description: '{{ doc("kdigo_uo_rt_12hr") }}', config: {meta: {unit: mL/kg/h}}}
      - {name: uo_rt_24hr, description: '{{ doc("kdigo_uo_rt_24hr") }}', config: {meta: {unit: mL/kg/h}}}
      - {name: aki_stage_uo, description: "The stage by urine; NULL without a 6-hour rate, and otherwise 0 until 6 hours after ICU admission."}
      - {name: aki_stage_crrt, description: "3 if dialysis of any kind is recorded at this time and the patient is not on chronic dialysis, otherwise NULL."}
      - {name: aki_stage, description: "The highest of the criteria that hold at this time, or 0 if there is none."}
      - {name: aki_stage_smoothed, description: "The stay's highest stage from 6 hours before up to this time, which KDIGO does not define."}
