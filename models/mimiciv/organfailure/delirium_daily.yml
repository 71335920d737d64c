models:
  - name: delirium_daily
    description: >-
      Whether each day from ICU entry was one of delirium, coma or neither. A positive screen makes it delirium, and
      otherwise a RASS of -4 or -5 makes it coma. Only a negative screen makes it normal: an awake patient whom nobody
      screened is `not_assessed`. A screen that is charted together with a RASS of -4 or -5 is ignored.
    config:
      tags: [extension]
      meta:
        grain: ICU stay and day
        options: [coma_day]
        key: [stay_id, icu_day]
        skill: delirium-and-coma
        row_count:
          one_row_per: "@icu_days"
        sequence: {column: icu_day, within: [stay_id], from: 1}
        intervals: {within: [stay_id]}
        must:
          the status is known: coalesce(status, '') in ('delirium', 'coma', 'normal', 'not_assessed')
          RASS is on its scale: -5 <= rass_min and rass_min <= rass_max and rass_max <= 4
          coma has a deep RASS: status <> 'coma' or coalesce(rass_min, 0) <= -4
        stated:
          coma: when rass_min <= <n> then 'coma'
        known_rows: {demo: 588}
        methods: >-
          The state of each day from ICU entry, which was delirium after any positive screen, otherwise coma by the
          Richmond Agitation-Sedation Scale (RASS), otherwise normal after a negative screen, and otherwise not
          assessed. {coma_day}. A screen that was charted together with a RASS of -4 or -5 was ignored.
        citations:
          - Girard et al., N Engl J Med 2018;379:2506
        limits:
          - Sedation counts as coma.
          - A day without a screen is not a day without delirium, and patients who are screened differ from the others.
        projections:
          eicu:
            known_rows: {demo: 7372}
            citations:
              - Girard et al., N Engl J Med 2018;379:2506
              - Bergeron et al., Intensive Care Med 2001;27:859 (ICDSC)
              - Pollard et al., Sci Data 2018;5:180178 (eICU)
            limits:
              - Sedation counts as coma.
              - Most hospitals chart no screen, so most days are `not_assessed`. The others use CAM-ICU or the ICDSC.
              - The label `SEDATION SCORE` names no scale. That it is RASS is unconfirmed, though its range is the same.
              - Other scales of sedation, and the label `Symptoms of Delirium Present`, are not read.
          clif:
            known_rows: {demo: 580}
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: icu_day, description: "The day since ICU entry, counted from 1.", config: {meta: {unit: days}}}
      - {name: starttime, description: "The start of the day, which only the first day includes."}
      - {name: endtime, description: "The end of the day, included; ICU exit for the last."}
      - {name: rass_min, description: "The day's deepest RASS; NULL without one.", config: {meta: {unit: points}}}
      - {name: rass_max, description: "The day's lightest RASS; NULL without one.", config: {meta: {unit: points}}}
      - {name: status, description: "The first that holds of `delirium`, `coma`, `normal` and `not_assessed`."}
