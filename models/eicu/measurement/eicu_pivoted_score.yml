models:
  - name: eicu_pivoted_score
    description: >-
      Bedside scores of consciousness, fall risk, delirium, sedation and pain. Words are turned into points, and
      values with the same charting and entry time are averaged. A GCS value off its scale is ignored.
    config:
      alias: pivoted_score
      tags: [eicu_code]
      meta:
        grain: unit stay, charting time and entry time
        options: [implausible_values]
        key: [patientunitstayid, chartoffset, entryoffset]
        row_count:
          at_most: >-
            (select distinct patientunitstayid, chartoffset, entryoffset from @stg_eicu_nursecharting where label in
            (select label from @eicu_nursing_items where concept = 'pivoted_score' union all select label from
            @eicu_score_words)) as times
        must:
          flags are 1 or NULL: gcs_unable = 1 and gcs_intub = 1
          fall risk is from 1 to 3: fall_risk between 1 and 3
        known_rows: {demo: 51777}
        methods: >-
          Bedside scores of consciousness, fall risk, delirium, sedation and pain. Words are turned into points, and
          values with the same charting and entry time are averaged. {implausible_values}.
        citations:
          - Teasdale and Jennett, Lancet 1974;2:81
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - >-
            Hospitals use different scales for sedation, delirium and pain, so those scores are unchecked and mean
            nothing without their scale.
        peer_limits:
          - Under `mimic-code` and `m4bench`, a GCS value off its scale is believed.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: entryoffset, description: '{{ doc("entryoffset") }}', config: {meta: {unit: min}}}
      - {name: gcs, description: The charted GCS total., config: {meta: {unit: points}}}
      - {name: gcs_motor, description: Motor response., config: {meta: {unit: points}}}
      - {name: gcs_verbal, description: Verbal response., config: {meta: {unit: points}}}
      - {name: gcs_eyes, description: Eye response., config: {meta: {unit: points}}}
      - {name: gcs_unable, description: "1 if medication prevented a GCS, otherwise NULL."}
      - {name: gcs_intub, description: "1 if a tube or tracheostomy prevented a verbal response, otherwise NULL."}
      - {name: fall_risk, description: "1 for low, 2 for medium, 3 for high.", config: {meta: {unit: points}}}
      - {name: delirium_scale, description: The name of the delirium scale.}
      - {name: delirium_score, description: The score on that scale; a no is 0 and a yes is 1., config: {meta: {unit: points}}}
      - {name: sedation_scale, description: The name of the sedation scale.}
      - {name: sedation_score, description: The score on that scale., config: {meta: {unit: points}}}
      - {name: sedation_goal, description: The target on that scale., config: {meta: {unit: points}}}
      - {name: pain_score, description: The pain score., config: {meta: {unit: points}}}
      - {name: pain_goal, description: The target for pain., config: {meta: {unit: points}}}
