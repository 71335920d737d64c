# Written by `make generate` from models/mimiciv/organfailure/kdigo_stages.yml. Edit that, not this.
models:
- name: clif_kdigo_stages
  description: 'The KDIGO stage of acute kidney injury, 0 to 3, whenever creatinine, urine or dialysis is recorded. Each criterion
    holds until its next measurement: creatinine for at most 72 hours, urine and dialysis for 6. Urine counts only from ICU
    entry to exit. A stay without creatinine also has a row without a time, at stage 0.'
  config:
    alias: kdigo_stages
    tags: []
    meta:
      level:
        highest: aki_stage
      grain: ICU stay and time of a creatinine, urine volume or dialysis that counts
      key:
      - stay_id
      - charttime
      nullable_key:
      - charttime
      must:
        the stage is 0 to 3: aki_stage is not null and aki_stage between 0 and 3
        no criterion exceeds the stage: aki_stage >= aki_stage_creat and aki_stage >= aki_stage_uo and aki_stage >= aki_stage_crrt
        smoothing never lowers the stage: aki_stage_smoothed is not null and aki_stage_smoothed between aki_stage and 3
        each creatinine is staged: (creat is null) = (aki_stage_creat is null)
        each 6-hour urine rate is staged: (uo_rt_6hr is null) = (aki_stage_uo is null)
        a row without a time is stage 0: charttime is not null or aki_stage = 0
      methods: The KDIGO stage of acute kidney injury at each record of creatinine, urine output or dialysis. Creatinine was
        compared with its lowest values of the previous {kdigo_creatinine.recent_hours} hours and {kdigo_creatinine.baseline_days}
        days, and urine output was assessed over 6, 12 and 24 hours. {aki_high_creatinine_needs}. {oliguria}. {sparse_urine}.
        {aki_dialysis}.
      citations:
      - KDIGO Clinical Practice Guideline for Acute Kidney Injury, Kidney Int Suppl 2012;2:1
      - mimic-code (MIT Laboratory for Computational Physiology), concept kdigo_stages
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - Stage 0 can mean that nothing was measured. Read it with `creatinine_measured` and `urine_measured`.
      - Urine needs the table `output`, and intermittent dialysis its own, which CLIF 2.1 both lacks. Without them the stage
        can be too low.
      - Urine that was passed but never charted looks like oliguria, and so can a long wait for a void without a catheter.
      - Urine is staged per kg of actual weight, so obesity raises the stage, and without a weight there is none.
      - 'Chronic dialysis is known only from discharge codes: new dialysis can pass for chronic, and without codes all dialysis
        is stage 3.'
      row_count:
        equals: (select stay_id, charttime from @clif_common_kdigo_creatinine union distinct select stay_id, charttime from
          @clif_common_kdigo_uo union distinct select stay_id, charttime from @clif_kdigo_dialysis where stay_id in (select
          stay_id from @clif_stays)) as times
      known_rows:
        demo:
          corrected: 8812
          mimic-code: 8815
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: charttime
    description: When the observation was made; NULL on the extra row of a stay without creatinine.
  - name: creat_low_past_7day
    description: The stay's lowest `creat` from 7 days before this time up to, but without, it; NULL if there is none.
    config:
      meta:
        unit: mg/dL
  - name: creat_low_past_48hr
    description: The stay's lowest `creat` from 48 hours before this time up to, but without, it; NULL if there is none.
    config:
      meta:
        unit: mg/dL
  - name: creat
    description: The mean of the creatinine results at this time.
    config:
      meta:
        unit: mg/dL
  - name: aki_stage_creat
    description: The stage by creatinine; NULL without a result at this time.
  - name: uo_rt_6hr
    description: The mean (by option, highest) urine rate of the 6-hour window; NULL without a weight or a full window.
    config:
      meta:
        unit: mL/kg/h
  - name: uo_rt_12hr
    description: The mean (by option, highest) urine rate of the 12-hour window; NULL without a weight or a full window.
    config:
      meta:
        unit: mL/kg/h
  - name: uo_rt_24hr
    description: The mean (by option, highest) urine rate of the 24-hour window; NULL without a weight or a full window.
    config:
      meta:
        unit: mL/kg/h
  - name: aki_stage_uo
    description: The stage by urine; NULL without a 6-hour rate, and otherwise 0 until 6 hours after ICU admission.
  - name: aki_stage_crrt
    description: 3 if dialysis of any kind is recorded at this time and the patient is not on chronic dialysis, otherwise
      NULL.
  - name: aki_stage
    description: The highest of the criteria that hold at this time, or 0 if there is none.
  - name: aki_stage_smoothed
    description: The stay's highest stage from 6 hours before up to this time, which KDIGO does not define.
  - name: creatinine_measured
    description: 1 if any row of the stay has a creatinine, else 0.
  - name: urine_measured
    description: 1 if any row of the stay has a 6-hour urine rate, else 0.
