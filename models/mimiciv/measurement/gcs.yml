models:
  - name: gcs
    description: >-
      The Glasgow Coma Scale at each assessment. A missing component is taken from the assessment just before, if that
      is less than 6 hours old, and otherwise counts as normal in the total. An intubated patient keeps the last total
      that could be tested.
    config:
      tags: [mimic_code]
      meta:
        level: {lowest: gcs}
        grain: ICU stay and charting time
        options: [gcs_intubated]
        key: [stay_id, charttime]
        stated:
          intubated_text: "measure = 'verbal' and value = <text>"
          intubated_total: "coalesce(testable_total, <n>) as gcs"
          carry_below_hours: "in_order > charttime - interval '<n>' hour"
          normal_motor: "motor, <n>) +"
          normal_verbal: "verbal, <n>) +"
          normal_eyes: "eyes, <n>)"
        row_count:
          one_row_per: >
            (
              select distinct stay_id, charttime from @stg_chartevents
              where itemid in (select itemid from @chart_items where concept = 'gcs')
            ) as times
        must:
          there is a total: gcs is not null or (gcs_verbal = 0 and $gcs_intubated in ('last_testable', 'missing'))
          an intubated patient has the full total: >-
            $gcs_intubated <> 'normal' or (gcs_unable = 0 or gcs_verbal <> 0 or gcs = 15)
        should:
          the total is on the scale: gcs between 3 and 15
        known_rows: {demo: 3279}
        methods: >-
          The Glasgow Coma Scale (GCS) at each assessment. A missing component was taken from the previous assessment if
          that was less than {gcs.carry_below_hours} hours old, and otherwise counted as normal. {gcs_intubated}.
        citations:
          - Teasdale and Jennett, Lancet 1974
          - mimic-code (MIT Laboratory for Computational Physiology), concept gcs
        limits:
          - >-
            An intubated patient's total is carried from the stay's last testable assessment, however old. A patient
            never yet testable has none.
          - The total need not be the sum of the columns, since missing components count as normal and nothing is
            borrowed for it just after extubation.
          - A component is carried one assessment forward at most, however recent it is.
    data_tests: [guarantees, expectations]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: gcs, description: "The total, from 3 to 15. Where the verbal response is 0, it is the stay's last testable total, or NULL without one.", config: {meta: {unit: points}}}
      - {name: gcs_motor, description: "Motor response, charted now or borrowed.", config: {meta: {unit: points}}}
      - {name: gcs_verbal, description: "Verbal response, charted now or borrowed. It is 0 with an endotracheal tube.", config: {meta: {unit: points}}}
      - {name: gcs_eyes, description: "Eye opening, charted now or borrowed.", config: {meta: {unit: points}}}
      - {name: gcs_unable, description: "1 if a tube prevented the verbal response at this very assessment, else 0."}
