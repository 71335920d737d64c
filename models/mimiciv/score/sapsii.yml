models:
  - name: sapsii
    description: >-
      The Simplified Acute Physiology Score II, over the 24 hours after ICU entry, without the moment of entry itself. A
      component without data is NULL and adds nothing to the total.
    config:
      tags: [mimic_code]
      meta:
        level: {highest: sapsii}
        grain: ICU stay
        options: [diagnosis_codes, planned_surgery, score_rules, unknown_values]
        key: [stay_id]
        stated:
          disease_points: when condition = <text> then <n>
          two_sided: <name>_min as <name>
          scheduled_surgical: quirk_planned_surgery('is_planned') then <n>
          unscheduled_surgical: admission_type is not null then <n>
          medical: then <n> end as admissiontype_score
        skill: sapsii-score
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the total is the sum of the components: >-
            sapsii is not distinct from coalesce(age_score, 0) + coalesce(hr_score, 0) + coalesce(sysbp_score, 0) +
            coalesce(temp_score, 0) + coalesce(pao2fio2_score, 0) + coalesce(uo_score, 0) + coalesce(bun_score, 0) +
            coalesce(wbc_score, 0) + coalesce(potassium_score, 0) + coalesce(sodium_score, 0) +
            coalesce(bicarbonate_score, 0) + coalesce(bilirubin_score, 0) + coalesce(gcs_score, 0) +
            coalesce(comorbidity_score, 0) + coalesce(admissiontype_score, 0)
          the total is 0 to 163: sapsii between 0 and 163
          the probability has the published log odds: >-
            abs(ln(sapsii_prob / (1 - sapsii_prob)) - (0.0737 * sapsii + 0.9971 * ln(sapsii + 1) - 7.7631)) < 0.000001
          the window lasts a day: endtime = starttime + interval '24' hour
          disease is always scored: comorbidity_score is not null
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The Simplified Acute Physiology Score II (SAPS II) over the {first_days.hours_after} hours after ICU entry. A
          component without data added no points. {gcs_intubated}. {planned_surgery}. {part_day_urine}.
        citations:
          - Le Gall, Lemeshow and Saulnier, JAMA 1993;270:2957
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - >-
            Surgery is inferred from a surgical or orthopaedic service by the end of the first day, not from an
            operation.
          - >-
            Chronic diseases come from discharge codes, which can postdate the stay, and any code of HIV disease counts
            as AIDS.
          - An intubated patient keeps the last testable GCS, however old, and has none if never testable.
          - Oxygenation cannot be scored without an arterial gas, even under ventilation.
          - Burn, coronary care and cardiac surgery patients are scored, although the published model left them out.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, only the first service counts, orthopaedics is medical, and so is an
            admission of unknown kind.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: starttime, description: "ICU entry, just after which the window opens."}
      - {name: endtime, description: "The last moment of the window, 24 hours after ICU entry."}
      - {name: sapsii, description: '{{ doc("sapsii_total") }}', config: {meta: {unit: points}}}
      - {name: sapsii_prob, description: "Predicted hospital mortality, 0 to 1."}
      - {name: age_score, description: '{{ doc("sapsii_age_score") }}', config: {meta: {unit: points}}}
      - {name: hr_score, description: '{{ doc("sapsii_hr_score") }}', config: {meta: {unit: points}}}
      - {name: sysbp_score, description: '{{ doc("sapsii_sysbp_score") }}', config: {meta: {unit: points}}}
      - {name: temp_score, description: '{{ doc("sapsii_temp_score") }}', config: {meta: {unit: points}}}
      - {name: pao2fio2_score, description: '{{ doc("sapsii_pao2fio2_score") }}', config: {meta: {unit: points}}}
      - {name: uo_score, description: '{{ doc("sapsii_uo_score") }}', config: {meta: {unit: points}}}
      - {name: bun_score, description: '{{ doc("sapsii_bun_score") }}', config: {meta: {unit: points}}}
      - {name: wbc_score, description: '{{ doc("sapsii_wbc_score") }}', config: {meta: {unit: points}}}
      - {name: potassium_score, description: '{{ doc("sapsii_potassium_score") }}', config: {meta: {unit: points}}}
      - {name: sodium_score, description: '{{ doc("sapsii_sodium_score") }}', config: {meta: {unit: points}}}
      - {name: bicarbonate_score, description: '{{ doc("sapsii_bicarbonate_score") }}', config: {meta: {unit: points}}}
      - {name: bilirubin_score, description: '{{ doc("sapsii_bilirubin_score") }}', config: {meta: {unit: points}}}
      - {name: gcs_score, description: '{{ doc("sapsii_gcs_score") }}', config: {meta: {unit: points}}}
      - {name: comorbidity_score, description: '{{ doc("sapsii_comorbidity_score") }}', config: {meta: {unit: points}}}
      - {name: admissiontype_score, description: '{{ doc("sapsii_admissiontype_score") }}', config: {meta: {unit: points}}}
