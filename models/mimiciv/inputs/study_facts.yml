models:
  - name: study_facts
    description: Every ICU stay, with what study.stays takes from the database's own concepts.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
    data_tests: [guarantees]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: hospital_id, description: "The hospital; NULL in a database of one."}
      - {name: age, description: "The age at admission.", config: {meta: {unit: years}}}
      - {name: gender, description: "`F` or `M`; NULL if neither is recorded."}
      - {name: race, description: "As the database records it."}
      - {name: weight, description: "The admission weight.", config: {meta: {unit: kg}}}
      - {name: charlson, description: "The Charlson comorbidity index.", config: {meta: {unit: points}}}
      - {name: sofa, description: "The first day's SOFA.", config: {meta: {unit: points}}}
      - {name: oasis, description: "The first day's OASIS.", config: {meta: {unit: points}}}
      - {name: gcs, description: "The first day's lowest Glasgow Coma Scale total; NULL without one.", config: {meta: {unit: points}}}
      - {name: suspected_infection_hour, description: "The Sepsis-3 event's suspicion of infection, since ICU entry; NULL without sepsis.", config: {meta: {unit: h}}}
      - {name: sepsis_hour, description: "The later of that suspicion and the qualifying SOFA; NULL without sepsis.", config: {meta: {unit: h}}}
      - {name: septic_shock, description: "1 if that event came with septic shock, else 0; NULL if the database cannot tell."}
      - {name: aki_stage, description: "The worst KDIGO stage in the ICU, 0 to 3; NULL if nothing could be staged."}
      - {name: icu_mortality, description: "1 for death in the ICU, else 0; NULL if unknown."}
      - {name: hospital_mortality, description: "1 for death in hospital, else 0; NULL if unknown."}
      - {name: mortality_28d, description: "1 for death by day 28, else 0; NULL if unknown."}
      - {name: mortality_90d, description: "1 for death by day 90, else 0; NULL if unknown."}
      - {name: icu_readmission, description: "1 if another ICU stay follows in this admission, else 0; NULL after death in the ICU."}
      - {name: hospital_charts_infusions, description: "1 if any stay of the hospital has an infusion, else 0."}
      - {name: hospital_charts_nursing, description: "1 if any stay of the hospital has nurses' charting that the concepts read, else 0."}
      - {name: hospital_charts_urine, description: "1 if any stay of the hospital has a urine entry, else 0."}
      - {name: hospital_charts_medications, description: "1 if any stay of the hospital has a medication order, else 0."}
      - {name: hospital_charts_ventilation, description: "1 if any stay of the hospital has respiratory charting that the concepts read, else 0."}
      - {name: hospital_reports_cultures, description: "1 if any stay of the hospital has a culture, else 0."}
