models:
  - name: study_aki_episodes
    description: >-
      Episodes of acute kidney injury in admissions with an ICU stay, on the ward too: when each stage was first
      reached, by which criterion, and how the episode ended. Times are hours since ICU entry. Signs of injury less
      than 48 hours apart are one episode. A raised creatinine has passed once a later one is stage 0 against the same
      baselines, oliguria at the next urine stage of 0, and dialysis at a creatinine of stage 0 and under 4 mg/dL that is
      drawn 72 hours or more after it. An episode belongs to the admission's first stay that had not ended at its
      onset, or else to the last. A stay on chronic dialysis has none.
    config:
      alias: aki_episodes
      meta:
        stated:
          gap_hours: starttime < earlier_signs_end + interval '<n>' hour
        grain: episode of kidney injury
        key: [source, stay_id, episode]
        row_count:
          at_most: "@aki_spells"
        sequence: {column: episode, within: [source, stay_id], from: 1}
        must:
          an episode begins at stage 1 or more: stage_1_hour is not null and stage_1_hour = onset_hour
          the stages come in order: stage_1_hour <= stage_2_hour and stage_2_hour <= stage_3_hour
          the worst stage is the last one reached: >-
            worst_stage = case when stage_3_hour is not null then 3 when stage_2_hour is not null then 2 else 1 end
          each stage reached has a criterion: >-
            stage_1_criterion is not null and (stage_2_hour is null) = (stage_2_criterion is null) and
            (stage_3_hour is null) = (stage_3_criterion is null)
          an episode ends after it begins: (end_hour is null) = (ending is null) and end_hour >= onset_hour
          dialysis is stage 3: dialysis_hour is null or worst_stage = 3
          an episode with dialysis ends in it or in recovery: >-
            ending = 'recovery' or (ending = 'dialysis') = (dialysis_hour is not null)
        known_rows:
          mimic-iv: {demo: {corrected: 120, m4bench: 118, mimic-code: 118}}
          eicu: {demo: {corrected: 1110, m4bench: 989, mimic-code: 989}}
          clif: {demo: {corrected: 114}}
        methods: >-
          Episodes of acute kidney injury by the KDIGO criteria in admissions with an ICU stay, including time on the
          ward. The baseline was the mean creatinine from {aki_signs.furthest_days} to {aki_signs.nearest_days} days
          before admission, unless there was none or the last {kdigo_creatinine.baseline_days} days held a lower result.
          Only earlier results were baselines. {aki_high_creatinine_needs}. {oliguria}.
          An episode began at the first creatinine, urine rate or acute dialysis that met a stage, from
          {aki_signs.hours_before_admission} hours before hospital admission to discharge.
          A raised creatinine had resolved once a later result was stage 0 against the same baselines.
          Oliguria had resolved at the next urine rate of stage 0 or, after the last record of urine, at a creatinine of
          stage 0. Dialysis had resolved at the first creatinine of stage 0 and under
          {aki_spells.creatinine_off_dialysis} mg/dL that was drawn at least {aki_spells.hours_off_dialysis} hours after it.
          A sign less than {study_aki_episodes.gap_hours} hours after all earlier ones had resolved continued the episode,
          and a later one began a new episode. An episode ended in recovery when every sign had resolved, or else in
          dialysis if there was any, or else in death or hospital discharge.
          It was assigned to the admission's first ICU stay that had not ended at its onset, or else to the last.
          Stays on chronic dialysis had no episodes.
        methods_without:
          [aki_dialysis, charlson, first_day_gcs, first_day_sofa, gcs, oasis, pivoted_gcs, sepsis3, septic_shock, sofa,
          suspicion_of_infection, ventilation]
        citations:
          - KDIGO Clinical Practice Guideline for Acute Kidney Injury, Kidney Int Suppl 2012;2:1
        limits:
          - >-
            KDIGO defines the stages, but the rules of episodes and recovery are this project's. Recovery needs one
            normal measurement, and may not last.
          - >-
            A stay without a row may have had nothing to stage: see `aki_assessable` in `study.stays`, or in
            `study.hourly` for a window.
          - >-
            Times are those of charting, and dialysis on the ward is seldom charted. Use the table for outcomes, not for
            predictors.
          - >-
            Without a prior baseline, which eICU seldom has, an injury that was present on arrival is missed unless
            creatinine rises further.
          - >-
            On eICU each stay is followed alone, so two stays of one admission can show the same episode.
    data_tests: [checks]
    columns:
      - {name: source, description: "The database: `mimic-iv`, `eicu` or `clif`."}
      - {name: stay_id, description: "The ICU stay, as in `study.stays`. Join on `source` too."}
      - {name: episode, description: "The episode's number within the stay, from 1."}
      - {name: onset_hour, description: The first sign of injury; negative before ICU entry., config: {meta: {unit: h}}}
      - {name: stage_1_hour, description: The first time at stage 1 or more., config: {meta: {unit: h}}}
      - {name: stage_1_criterion, description: "What showed it: `creatinine`, `dialysis` or `urine`. Of several at once, the first of these."}
      - {name: stage_2_hour, description: The first time at stage 2 or more; NULL if never., config: {meta: {unit: h}}}
      - {name: stage_2_criterion, description: "What showed it: `creatinine`, `dialysis` or `urine`. Of several at once, the first of these."}
      - {name: stage_3_hour, description: The first time at stage 3; NULL if never., config: {meta: {unit: h}}}
      - {name: stage_3_criterion, description: "What showed it: `creatinine`, `dialysis` or `urine`. Of several at once, the first of these."}
      - {name: worst_stage, description: "The highest KDIGO stage, 1 to 3."}
      - {name: prior_baseline, description: The mean creatinine from 365 to 7 days before hospital admission; NULL without one. It is the baseline unless the last 7 days hold a lower result., config: {meta: {unit: mg/dL}}}
      - {name: peak_creatinine, description: The highest creatinine that met a stage; NULL if none did., config: {meta: {unit: mg/dL}}}
      - {name: ending, description: "`recovery` if every sign passed, dialysis too, else `dialysis` if there was any, else `death` in hospital or `discharge`; NULL if it lasts in a patient who is still there."}
      - {name: end_hour, description: "By the `ending`: when the last sign passed, the first dialysis, or hospital discharge.", config: {meta: {unit: h}}}
      - {name: dialysis_hour, description: "The first dialysis, whatever the ending; NULL without any.", config: {meta: {unit: h}}}
unit_tests:
  # The second sign comes 47 hours after the first has passed, and the third exactly 48 after the second.
  - name: study_aki_episodes_part_after_two_clear_days
    model: study_aki_episodes
    given:
      - input: ref('aki_spells')
        format: csv
        rows: |
          source,timeline_id,starttime,endtime,has_passed,criterion,stage
          mimic-iv,9,2150-01-10 01:00:00,2150-01-10 02:00:00,true,urine,1
          mimic-iv,9,2150-01-12 01:00:00,2150-01-12 02:00:00,true,creatinine,2
          mimic-iv,9,2150-01-14 02:00:00,2150-01-15 00:00:00,false,creatinine,1
      - input: ref('study_bounds')
        rows:
          - {source: mimic-iv, stay_id: 1, timeline_id: 9, intime: '2150-01-10 00:00:00', outtime: '2150-01-11 00:00:00',
             dischtime: '2150-01-15 00:00:00'}
      - input: ref('study_facts')
        rows:
          - {stay_id: 1, hospital_mortality: 1}
      - {input: ref('clif_study_facts'), rows: []}
      - {input: ref('eicu_study_facts'), rows: []}
      - {input: ref('chronic_dialysis'), rows: []}
      - {input: ref('clif_chronic_dialysis'), rows: []}
      - {input: ref('eicu_chronic_dialysis'), rows: []}
    expect:
      format: csv
      rows: |
        episode,onset_hour,stage_1_criterion,stage_2_hour,stage_2_criterion,worst_stage,ending,end_hour
        1,1,urine,49,creatinine,2,recovery,50
        2,98,creatinine,,,1,death,120
