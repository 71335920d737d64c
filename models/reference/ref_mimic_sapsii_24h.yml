models:
  - name: ref_mimic_sapsii_24h
    description: >-
      M4Bench's reference for SAPS II, from the 24 hours after ICU entry. A component without data scores 0.
    config:
      alias: mimic_sapsii_24h
      meta:
        grain: ICU stay
        key: [stay_id]
        skill: sapsii-score
        row_count:
          one_row_per: "@stg_icustays"
        must:
          nothing is missing: >-
            sapsii + age_score + hr_score + sysbp_score + temp_score + pao2fio2_score + uo_score + bun_score +
            wbc_score + potassium_score + sodium_score + bicarbonate_score + bilirubin_score + gcs_score +
            comorbidity_score + admissiontype_score is not null
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        contract:
          family: sapsii
          scored: [sapsii, age_score, hr_score, sysbp_score, temp_score, pao2fio2_score, uo_score, bun_score,
            wbc_score, potassium_score, sodium_score, bicarbonate_score, bilirubin_score, gcs_score,
            comorbidity_score, admissiontype_score]
          tasks:
            mimic-sapsii-24h: {coverage: 1, match: 1, withheld: [sapsii]}
            mimic-sapsii-24h-raw: {coverage: 1, match: 0.90, withheld: all}
        methods: >-
          The Simplified Acute Physiology Score II (SAPS II) over the {first_days.hours_after} hours after ICU entry. A
          component without data added no points. {gcs_intubated}. {planned_surgery}.
        citations:
          - Le Gall, Lemeshow and Saulnier, JAMA 1993;270:2957
          - M4Bench, for the definition of the reference
        limits:
          - Chronic diseases come from discharge codes.
          - A same-day surgical admission scores as unscheduled surgery.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: sapsii, description: '{{ doc("sapsii_total") }}', config: {meta: {unit: points}}}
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
