models:
  - name: icustay_detail
    description: >
      Who was in each ICU stay, how long the stay and its admission lasted, and where they fall in the patient's
      history. Most cohorts start here.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay
        key: [stay_id]
        options: [age_precision, stay_hour_count]
        row_count:
          one_row_per: >
            @stg_icustays
            where hadm_id in (select hadm_id from @stg_admissions) and subject_id in (select subject_id from @stg_patients)
        must:
          the first admission has rank 1: first_hosp_stay = (hospstay_seq = 1)
          the first stay has rank 1: first_icu_stay = (icustay_seq = 1)
        should:
          the stay does not end before it starts: icu_outtime >= icu_intime
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The demographics of each ICU stay, the length of the stay and of its admission, and their order in the
          patient's history.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept icustay_detail
        limits:
          - >-
            Admissions without an ICU stay are not ranked, so the first admission is the first with intensive care.
          - >-
            MIMIC-IV records every anchor age above 89 as 91, and `admission_age` treats that as a real age.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, `los_icu` counts the full hours on the clock that pass, and can be wrong
            by nearly an hour.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: gender, description: '{{ doc("gender") }}'}
      - {name: dod, description: "The date of death, or NULL if none is recorded."}
      - {name: admittime, description: Admission to hospital.}
      - {name: dischtime, description: Discharge from hospital.}
      - {name: los_hospital, description: Midnights between admission and discharge., config: {meta: {unit: days}}}
      - {name: admission_age, description: '{{ doc("age") }}', config: {meta: {unit: years}}}
      - {name: race, description: Race as recorded for this admission.}
      - {name: hospital_expire_flag, description: "1 if the patient died during this admission, else 0."}
      - {name: hospstay_seq, description: The admission's rank among the patient's admissions with an ICU stay. Equal times share a rank.}
      - {name: first_hosp_stay, description: Whether hospstay_seq is 1.}
      - {name: icu_intime, description: Entry to the ICU.}
      - {name: icu_outtime, description: Exit from the ICU.}
      - {name: los_icu, description: "The time from ICU entry to exit, rounded to 2 decimals.", config: {meta: {unit: days}}}
      - {name: icustay_seq, description: The stay's rank within its admission. Equal times share a rank.}
      - {name: first_icu_stay, description: Whether icustay_seq is 1.}
