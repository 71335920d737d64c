models:
  - name: oasis
    description: >-
      The Oxford Acute Severity of Illness Score for the first ICU day, with the value behind each of its ten
      components. A component without data is NULL and adds nothing to the total.
    config:
      tags: [mimic_code]
      meta:
        level: {highest: oasis}
        grain: ICU stay
        options: [band_gaps, planned_surgery, unknown_values]
        key: [stay_id]
        skill: oasis-score
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the total is the sum of the components: >-
            oasis is not distinct from coalesce(age_score, 0) + coalesce(preiculos_score, 0) + coalesce(gcs_score, 0) +
            coalesce(heart_rate_score, 0) + coalesce(mbp_score, 0) + coalesce(resp_rate_score, 0) +
            coalesce(temp_score, 0) + coalesce(urineoutput_score, 0) + coalesce(mechvent_score, 0) +
            coalesce(electivesurgery_score, 0)
          the total is 0 to 75: oasis between 0 and 75
          the probability has the published log odds: >-
            abs(ln(oasis_prob / (1 - oasis_prob)) - (0.1275 * oasis - 6.1746)) < 0.000001
          ventilation is always known: mechvent is not null and mechvent_score is not null
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The Oxford Acute Severity of Illness Score (OASIS) of the first ICU day. A component without data added no
          points. {gcs_intubated}. {planned_surgery}. {part_day_urine}.
        citations:
          - Johnson, Kramer and Clifford, Crit Care Med 2013;41:1711
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - Surgery is inferred from the hospital service, not from an operation.
          - An intubated patient keeps the last testable GCS, however old, and has none if never testable.
        peer_limits:
          - >-
            Under `m4bench`, age is fractional: one just over 53 or 77 takes the next band, and one between 89 and 90
            scores 0.
          - >-
            Under `m4bench`, the concept counts the time before the ICU in clock minutes, and the reference in elapsed
            time.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: oasis, description: '{{ doc("oasis_total") }}', config: {meta: {unit: points}}}
      - {name: oasis_prob, description: "Predicted hospital mortality, 0 to 1."}
      - {name: age, description: '{{ doc("age") }}', config: {meta: {unit: years}}}
      - {name: age_score, description: '{{ doc("oasis_age_score") }}', config: {meta: {unit: points}}}
      - {name: preiculos, description: Clock minutes from hospital admission to ICU entry. It can be negative and then scores as no wait., config: {meta: {unit: min}}}
      - {name: preiculos_score, description: '{{ doc("oasis_preiculos_score") }}', config: {meta: {unit: points}}}
      - {name: gcs, description: Lowest Glasgow Coma Scale total., config: {meta: {unit: points}}}
      - {name: gcs_score, description: '{{ doc("oasis_gcs_score") }}', config: {meta: {unit: points}}}
      - {name: heartrate, description: "The extreme heart rate that earned points, or else the middle of its range.", config: {meta: {unit: /min}}}
      - {name: heart_rate_score, description: '{{ doc("oasis_heart_rate_score") }}', config: {meta: {unit: points}}}
      - {name: meanbp, description: "The extreme mean arterial pressure that earned points, or else the middle of its range.", config: {meta: {unit: mmHg}}}
      - {name: mbp_score, description: '{{ doc("oasis_mbp_score") }}', config: {meta: {unit: points}}}
      - {name: resprate, description: "The extreme respiratory rate that earned points, or else the middle of its range.", config: {meta: {unit: /min}}}
      - {name: resp_rate_score, description: '{{ doc("oasis_resp_rate_score") }}', config: {meta: {unit: points}}}
      - {name: temp, description: "The extreme temperature that earned points, or else the middle of its range.", config: {meta: {unit: °C}}}
      - {name: temp_score, description: '{{ doc("oasis_temp_score") }}', config: {meta: {unit: points}}}
      - {name: urineoutput, description: "The first day's urine output, scaled to 24 hours; NULL if it covers fewer than 6.", config: {meta: {unit: mL}}}
      - {name: urineoutput_score, description: '{{ doc("oasis_urineoutput_score") }}', config: {meta: {unit: points}}}
      - {name: mechvent, description: "1 if invasively ventilated on the first day, else 0."}
      - {name: mechvent_score, description: '{{ doc("oasis_mechvent_score") }}', config: {meta: {unit: points}}}
      - {name: electivesurgery, description: "1 for a planned admission, elective or same-day surgical, with a surgical service, else 0; NULL if the type, or a planned admission's service, is unknown."}
      - {name: electivesurgery_score, description: '{{ doc("oasis_electivesurgery_score") }}', config: {meta: {unit: points}}}
