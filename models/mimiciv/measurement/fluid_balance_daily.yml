models:
  - name: fluid_balance_daily
    description: >-
      The charted intake, output and fluid balance of each day from ICU entry, by kind of fluid. A day is the sum of its
      hours, and a short last day is not scaled up. A volume is 0 when nothing is charted. By default dialysis counts as
      output, and totals from theatre and other places are left out of the balance.
      Only what falls from ICU entry to a known, later exit counts, and an input only in a unit of volume.
    config:
      tags: [extension]
      meta:
        grain: ICU stay and day
        key: [stay_id, icu_day]
        skill: fluid-balance
        row_count:
          equals: "@fluid_balance_hourly where icu_hour % 24 = 1"
        sequence: {column: icu_day, within: [stay_id], from: 1}
        intervals: {within: [stay_id]}
        must:
          the day is counted from ICU entry and cut at exit: >-
            exists (select 1 from @stg_icustays as stays where stays.stay_id = tested.stay_id and tested.starttime =
            stays.intime + (tested.icu_day - 1) * 24 * interval '1' hour and tested.endtime = least(stays.outtime,
            stays.intime + tested.icu_day * 24 * interval '1' hour))
          only dialysis can be negative: >-
            crystalloid_ml >= 0 and colloid_ml >= 0 and blood_ml >= 0 and parenteral_ml >= 0 and enteral_ml >= 0 and
            medication_ml >= 0 and non_icu_in_ml >= 0 and urine_ml >= 0 and gastrointestinal_ml >= 0 and drain_ml >= 0
            and non_icu_out_ml >= 0
          intake adds its kinds: >-
            abs(crystalloid_ml + colloid_ml + blood_ml + parenteral_ml + enteral_ml + medication_ml + case when
            $fluid_include_non_icu = 'true' then non_icu_in_ml else 0 end - intake_ml) < 0.01
          output adds its kinds: >-
            abs(urine_ml + gastrointestinal_ml + drain_ml + case when $fluid_include_dialysis = 'true' then dialysis_ml
            else 0 end + case when $fluid_include_non_icu = 'true' then non_icu_out_ml else 0 end - output_ml) < 0.01
          the balance is intake less output: balance_ml is not null and abs(intake_ml - output_ml - balance_ml) < 0.01
          the running balance starts at entry: >-
            cumulative_balance_ml is not null and (icu_day > 1 or abs(cumulative_balance_ml - balance_ml) < 0.01)
          irrigation is 0 or 1: coalesce(irrigation, -1) in (0, 1)
        known_rows: {demo: 588}
        methods: >-
          The charted intake, output and fluid balance of each day from ICU entry. A short last day was not scaled up.
          {fluid_include_dialysis}. {fluid_include_non_icu}. {fluid_max_row_ml}.
        citations:
          - Johnson et al., Sci Data 2023;10:1 (MIMIC-IV)
        limits:
          - No standard for the balance is published, so its rules are this project's.
          - >-
            A 0 may mean that nothing was recorded. Insensible loss, incontinence and the volume of drug pushes are
            never charted.
          - >-
            The last day is usually short: see `hours` before comparing days.
          - >-
            A dialysis entry is read as the volume since the last one, and the hourly removal item as a machine setting.
            Both readings are unconfirmed.
          - Feed residual that is not marked as discarded is taken to be given back, which is unconfirmed.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: icu_day, description: "The day since ICU entry, counted from 1.", config: {meta: {unit: days}}}
      - {name: starttime, description: "The start of the day, which only the first day includes."}
      - {name: endtime, description: "The end of the day, included; ICU exit for the last."}
      - {name: hours, description: "The length of the day, which is shorter for the last.", config: {meta: {unit: h}}}
      - {name: crystalloid_ml, description: "Maintenance fluid, fluid boluses, electrolyte bags and citrate.", config: {meta: {unit: mL}}}
      - {name: colloid_ml, description: Colloids., config: {meta: {unit: mL}}}
      - {name: blood_ml, description: Blood products., config: {meta: {unit: mL}}}
      - {name: parenteral_ml, description: Parenteral nutrition., config: {meta: {unit: mL}}}
      - {name: enteral_ml, description: "Feeds, drinks and tube flushes.", config: {meta: {unit: mL}}}
      - {name: medication_ml, description: Drug carriers and any input of another category., config: {meta: {unit: mL}}}
      - {name: non_icu_in_ml, description: "Intake entered as a total from theatre, recovery or elsewhere.", config: {meta: {unit: mL}}}
      - {name: urine_ml, description: "Urine, with what bladder irrigation returned beyond the irrigant.", config: {meta: {unit: mL}}}
      - {name: gastrointestinal_ml, description: "Gastric and bowel losses, with discarded feed residual.", config: {meta: {unit: mL}}}
      - {name: drain_ml, description: "Chest tubes, drains and any output of no other kind.", config: {meta: {unit: mL}}}
      - {name: dialysis_ml, description: Net removal by dialysis; negative when more peritoneal fluid went in than came out., config: {meta: {unit: mL}}}
      - {name: non_icu_out_ml, description: "Output entered as a total from theatre, recovery or elsewhere.", config: {meta: {unit: mL}}}
      - {name: intake_ml, description: All intake; by default without `non_icu_in_ml`., config: {meta: {unit: mL}}}
      - {name: output_ml, description: All output; by default with `dialysis_ml` and without `non_icu_out_ml`., config: {meta: {unit: mL}}}
      - {name: balance_ml, description: Intake less output., config: {meta: {unit: mL}}}
      - {name: cumulative_balance_ml, description: The balance from ICU entry to `endtime`., config: {meta: {unit: mL}}}
      - {name: irrigation, description: "1 if bladder irrigant went in or came back, else 0."}
      - {name: rejected_rows, description: "Entries left out as negative, above `fluid_max_row_ml`, or part of more than 20 L of urine in a day.", config: {meta: {unit: rows}}}
