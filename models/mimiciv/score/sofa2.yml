models:
  - name: sofa2
    description: >-
      The revised Sequential Organ Failure Assessment (SOFA-2) of each day from ICU entry, from 0 to 24. Each organ
      takes its worst level of the day. Without data it keeps the previous day's score (by default), or scores 0 if it
      has never been measured. The last day ends at ICU exit, and a stay without a known exit has no rows.
    config:
      tags: [extension]
      meta:
        level: {highest: sofa2}
        grain: ICU stay and day
        options: [sofa2_missing]
        key: [stay_id, icu_day]
        skill: sofa-2-score
        row_count:
          one_row_per: "@icu_days"
        sequence: {column: icu_day, within: [stay_id], from: 1}
        intervals: {within: [stay_id]}
        must:
          the day is counted from ICU entry and cut at exit: >-
            exists (select 1 from @stg_icustays as stays where stays.stay_id = tested.stay_id and tested.starttime =
            stays.intime + (tested.icu_day - 1) * 24 * interval '1' hour and tested.endtime = least(stays.outtime,
            stays.intime + tested.icu_day * 24 * interval '1' hour))
          organs score 0 to 4: >-
            brain between 0 and 4 and respiratory between 0 and 4 and cardiovascular between 0 and 4 and liver between 0
            and 4 and kidney between 0 and 4 and hemostasis between 0 and 4
          the total is the sum of six known organs: >-
            sofa2 is not null and sofa2 is not distinct from brain + respiratory + cardiovascular + liver + kidney +
            hemostasis
          an organ is measured, carried from an earlier day, or assumed normal: >-
            (brain_source = 'measured' or (brain_source = 'assumed' and brain = 0) or (brain_source = 'carried' and
            icu_day > 1 and $sofa2_missing = 'carry')) and (respiratory_source = 'measured' or (respiratory_source =
            'assumed' and respiratory = 0) or (respiratory_source = 'carried' and icu_day > 1 and $sofa2_missing =
            'carry')) and (cardiovascular_source = 'measured' or (cardiovascular_source = 'assumed' and cardiovascular =
            0) or (cardiovascular_source = 'carried' and icu_day > 1 and $sofa2_missing = 'carry')) and (liver_source =
            'measured' or (liver_source = 'assumed' and liver = 0) or (liver_source = 'carried' and icu_day > 1 and
            $sofa2_missing = 'carry')) and (kidney_source = 'measured' or (kidney_source = 'assumed' and kidney = 0) or
            (kidney_source = 'carried' and icu_day > 1 and $sofa2_missing = 'carry')) and (hemostasis_source =
            'measured' or (hemostasis_source = 'assumed' and hemostasis = 0) or (hemostasis_source = 'carried' and
            icu_day > 1 and $sofa2_missing = 'carry'))
        known_rows: {demo: 588}
        methods: >-
          The revised Sequential Organ Failure Assessment (SOFA-2) of each day from ICU entry, from each organ's worst
          level. {sofa2_missing}. {sofa2_lookback_hours}. {sofa2_sedation_washout_hours}. {sofa2_delirium_needs_screen}.
          {sofa2_spo2_fallback}. A run of vasoactive infusions counted once it spanned {infusion_min_minutes}, with
          pauses of up to {infusion_gap_minutes}. {sofa2_dialysis_hold_hours}. {sofa2_dialysis_criteria}.
        citations:
          - Ranzani et al., JAMA 2025;334:2090
        limits:
          - >-
            The thresholds and drug lists come from public implementations, not the paper's full text, and its finer
            rules are unconfirmed.
          - A sedated patient keeps the last testable GCS from before sedation, however old, and scores 0 without one.
          - >-
            By default a day's score is carried to a day without data, where the paper is reported to carry the last
            observation.
          - >-
            Limits of treatment, myoclonus, home ventilation, non-renal dialysis and norepinephrine's salt are not
            recorded, so none is allowed for.
          - The open demo has no ECMO or ventricular assist device, so those rules have met only made-up data.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: icu_day, description: "The day since ICU entry, counted from 1.", config: {meta: {unit: days}}}
      - {name: starttime, description: "The start of the day, which only the first day includes."}
      - {name: endtime, description: "The end of the day, included; ICU exit for the last."}
      - {name: sofa2, description: "The sum of the six organs, 0 to 24.", config: {meta: {unit: points}}}
      - {name: brain, description: "0 to 4, from the GCS or its motor score, as before sedation, and treated delirium.", config: {meta: {unit: points}}}
      - {name: respiratory, description: "0 to 4, from PaO2/FiO2 or else SpO2/FiO2, ventilatory support and ECMO.", config: {meta: {unit: points}}}
      - {name: cardiovascular, description: "0 to 4, from mean pressure, vasoactive drugs and mechanical support.", config: {meta: {unit: points}}}
      - {name: liver, description: "0 to 4, from bilirubin.", config: {meta: {unit: points}}}
      - {name: kidney, description: "0 to 4, from creatinine, urine, and dialysis or its criteria, which must hold at one time.", config: {meta: {unit: points}}}
      - {name: hemostasis, description: "0 to 4, from platelets.", config: {meta: {unit: points}}}
      - {name: brain_source, description: "Whether the brain score was `measured` that day, `carried` from an earlier one, or `assumed` to be 0."}
      - {name: respiratory_source, description: "Whether the respiratory score was `measured` that day, `carried` from an earlier one, or `assumed` to be 0."}
      - {name: cardiovascular_source, description: "Whether the cardiovascular score was `measured` that day, `carried` from an earlier one, or `assumed` to be 0."}
      - {name: liver_source, description: "Whether the liver score was `measured` that day, `carried` from an earlier one, or `assumed` to be 0."}
      - {name: kidney_source, description: "Whether the kidney score was `measured` that day, `carried` from an earlier one, or `assumed` to be 0."}
      - {name: hemostasis_source, description: "Whether the hemostasis score was `measured` that day, `carried` from an earlier one, or `assumed` to be 0."}
