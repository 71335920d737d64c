models:
  - name: qsofa
    description: >-
      The quick SOFA (qSOFA) of each ICU hour, from 0 to 3 and positive from 2. Each input is the hour's worst or, in an
      hour without one, the latest that is at most 4 hours old, or 12 for the GCS (by default). An input without
      data earns no point. The hours are those of `sofa`.
    config:
      tags: [extension]
      meta:
        level: {highest: qsofa}
        grain: ICU stay and hour
        options: [qsofa_gcs_carry_hours, qsofa_gcs_max, qsofa_vital_carry_hours]
        key: [stay_id, hr]
        skill: qsofa-score
        row_count:
          one_row_per: "@icustay_hourly where hr >= 0"
        sequence: {column: hr, within: [stay_id], from: 0}
        must:
          each criterion is 0 or 1: resp_rate_score in (0, 1) and sbp_score in (0, 1) and gcs_score in (0, 1)
          only a known input is scored: >-
            (resp_rate is null) = (resp_rate_score is null) and (sbp is null) = (sbp_score is null) and (gcs is null) =
            (gcs_score is null)
          the score counts the criteria: >-
            qsofa is not null and qsofa = coalesce(resp_rate_score, 0) + coalesce(sbp_score, 0) + coalesce(gcs_score, 0)
          the known inputs are counted: >-
            components_measured = case when resp_rate_score is null then 0 else 1 end + case when sbp_score is null then
            0 else 1 end + case when gcs_score is null then 0 else 1 end
          mentation follows the cut-off: (gcs_score = 1) = (gcs <= $qsofa_gcs_max)
          a row lasts an hour: endtime = starttime + interval '1' hour
        known_rows: {demo: {corrected: 12141, m4bench: 12258, mimic-code: 12255}}
        methods: >-
          The quick SOFA (qSOFA) of each ICU hour, from the hour's worst values. In an hour without one, a respiratory
          rate or systolic pressure was carried forward for up to {qsofa_vital_carry_hours}, and a Glasgow Coma Scale
          (GCS) total for up to {qsofa_gcs_carry_hours}. {qsofa_gcs_max}. {gcs_untestable}.
        citations:
          - Seymour et al., JAMA 2016;315:762
          - Singer et al., JAMA 2016;315:801
        limits:
          - >-
            The score was made for patients outside the ICU: sedation, ventilation and vasopressors change its inputs.
          - An hour's three worst values may come from different moments.
          - >-
            By default (`gcs_untestable=skip`), an intubated patient's last testable GCS is carried for
            `qsofa_gcs_carry_hours`, and then there is none.
          - The times for which values are carried are this project's.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: hr, description: "Hours since the first whole hour at or after the first heart rate, as in sofa.", config: {meta: {unit: h}}}
      - {name: starttime, description: "The start of the hour, not included."}
      - {name: endtime, description: "The end of the hour, included."}
      - {name: resp_rate, description: "The hour's highest respiratory rate, or the carried one.", config: {meta: {unit: /min}}}
      - {name: sbp, description: "The hour's lowest systolic pressure, or the carried one.", config: {meta: {unit: mmHg}}}
      - {name: gcs, description: "The hour's lowest GCS total, or the carried one.", config: {meta: {unit: points}}}
      - {name: resp_rate_score, description: 1 for 22 breaths a minute or more; NULL without data., config: {meta: {unit: points}}}
      - {name: sbp_score, description: 1 for a systolic pressure of 100 mmHg or less; NULL without data., config: {meta: {unit: points}}}
      - {name: gcs_score, description: 1 for a GCS of at most `qsofa_gcs_max`; NULL without data., config: {meta: {unit: points}}}
      - {name: qsofa, description: "The number of criteria met, 0 to 3.", config: {meta: {unit: points}}}
      - {name: components_measured, description: How many of the three inputs are known., config: {meta: {unit: components}}}
