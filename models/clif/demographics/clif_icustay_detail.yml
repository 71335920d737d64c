models:
  - name: clif_icustay_detail
    description: >-
      Who was in each ICU stay, where and when. CLIF has no id for a stay, so `stay_id` numbers them by hospitalization
      and entry. The numbers change when data is added: the lasting key is `hospitalization_id` with `icu_intime`.
    config:
      alias: icustay_detail
      tags: [extension]
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
        sequence: {column: icustay_seq, from: 1, within: [hospitalization_id]}
        must:
          the stay does not end before it starts: icu_outtime >= icu_intime
        known_rows: {demo: 140}
        methods: >-
          The patient, hospital and times of each ICU stay. A stay was the ICU locations of one hospitalization that
          touched or overlapped; step-down units did not count. {clif_bridge_procedures}.
        citations:
          - The CLIF Consortium, clif-icu.com (CLIF)
        limits:
          - A transfer to another hospital begins a new hospitalization, and so a new stay.
    data_tests: [checks]
    columns:
      - {name: patient_id, description: "The patient, as the site names them."}
      - {name: hospitalization_id, description: "The hospitalization, as the site names it."}
      - {name: stay_id, description: "The ICU stay's number in this build."}
      - {name: hospital_id, description: "The hospital of the first unit, as the site names it."}
      - {name: gender, description: "`F` or `M`; NULL if neither is recorded."}
      - {name: admission_age, description: "The age at admission; NULL outside 0 to 125.", config: {meta: {unit: years}}}
      - {name: admittime, description: "Admission to hospital, in UTC like every time."}
      - {name: dischtime, description: Discharge from hospital; NULL if there is none yet.}
      - {name: icu_intime, description: Entry to the ICU.}
      - {name: icu_outtime, description: "Exit from the ICU. If none is recorded, the next location's entry, or else the discharge, or else NULL."}
      - {name: los_icu, description: "The time from ICU entry to exit, rounded to 2 decimals.", config: {meta: {unit: days}}}
      - {name: first_unit, description: "The first unit's `location_type`, in lower case."}
      - {name: icustay_seq, description: "The stay's place in its hospitalization, from 1."}
