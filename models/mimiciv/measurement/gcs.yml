models:
  - name: gcs
    description: >-
      The Glasgow Coma Scale at each assessment. A missing component is taken from where it was last charted, if that
      was less than 6 hours before. A total needs all three, and borrows none from before an extubation. An intubated
      patient keeps the last total that could be tested.
    config:
      tags: [mimic_code]
      meta:
        level: {lowest: gcs}
        grain: ICU stay and charting time
        options: [gcs_intubated, implausible_values, score_rules, unknown_values]
        key: [stay_id, charttime]
        stated:
          intubated_text: "measure = 'verbal' and value = <text>"
          intubated_total: "when gcs_verbal = 0 then <n>"
          carry_below_hours: "charttime - interval '<n>' hour"
          scales: "measure = <text> and reading between <n> and <n> then"
          normal_motor: "motor', normal=<n>)"
          normal_verbal: "verbal', normal=<n>)"
          normal_eyes: "eyes', normal=<n>)"
        row_count:
          one_row_per: >
            (
              select distinct stay_id, charttime from @stg_chartevents
              where itemid in (select itemid from @chart_items where concept = 'gcs')
            ) as times
        must:
          with normal values filled in, there is a total: >-
            gcs is not null or gcs_verbal = 0 or $unknown_values = 'unknown'
          an intubated patient has the full total: >-
            $gcs_intubated <> 'normal' or (gcs_unable = 0 or gcs_verbal <> 0 or gcs = 15)
        should:
          the total is on the scale: gcs between 3 and 15
        known_rows: {demo: 3279}
        methods: >-
          The Glasgow Coma Scale (GCS) at each assessment. A missing component was taken from an earlier assessment less
          than {gcs.carry_below_hours} hours old. {unknown_values}. {gcs_intubated}.
        citations:
          - Teasdale and Jennett, Lancet 1974
          - mimic-code (MIT Laboratory for Computational Physiology), concept gcs
        limits:
          - >-
            An intubated patient's total is carried from the stay's last testable assessment, however old, so a patient
            never yet testable has none.
          - The chart does not tell sedation from injury.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, a component is carried one assessment forward at most, one that is still
            missing counts as normal, and one off its scale is believed.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: gcs, description: "The total, from 3 to 15; NULL if a component is unknown. Where the verbal response is 0, it is the stay's last testable total, if any.", config: {meta: {unit: points}}}
      - {name: gcs_motor, description: "Motor response, charted now or borrowed.", config: {meta: {unit: points}}}
      - {name: gcs_verbal, description: "Verbal response, charted now or borrowed. It is 0 with an endotracheal tube.", config: {meta: {unit: points}}}
      - {name: gcs_eyes, description: "Eye opening, charted now or borrowed.", config: {meta: {unit: points}}}
      - {name: gcs_unable, description: "1 if a tube prevented the verbal response at this very assessment, else 0."}
