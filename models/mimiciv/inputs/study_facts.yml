models:
  - name: study_facts
    description: Every ICU stay, with what study.stays takes from the database's own concepts.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
    data_tests: [checks]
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
      - {name: gcs, description: "The first day's lowest Glasgow Coma Scale total, as SOFA used it; NULL without one.", config: {meta: {unit: points}}}
      - {name: gcs_motor, description: "The first day's lowest motor score; NULL without one.", config: {meta: {unit: points}}}
      - {name: suspected_infection_hour, description: "The Sepsis-3 event's suspicion of infection, since ICU entry; NULL without sepsis.", config: {meta: {unit: h}}}
      - {name: sepsis_hour, description: "The later of that suspicion and the qualifying SOFA; NULL without sepsis.", config: {meta: {unit: h}}}
      - {name: septic_shock, description: "1 if that event came with septic shock, else 0."}
      - {name: lacks_lactate, description: "Whether that event has no lactate by which shock could be told."}
      - {name: aki_stage, description: "The worst KDIGO stage in the ICU, 0 to 3; NULL if nothing could be staged."}
      - {name: chronic_dialysis, description: "1 if chronic dialysis is recorded, else 0; NULL if the hospital records nothing that could show it."}
      - {name: is_ventilation_noted, description: "Whether the first day's SOFA or OASIS counted invasive ventilation."}
      - {name: is_vasopressor_noted, description: "Whether the first day's SOFA counted a vasopressor, or a note names one."}
      - {name: icu_mortality, description: "1 for death in the ICU, else 0; NULL if unknown."}
      - {name: hospital_mortality, description: "1 for death in hospital, else 0; NULL if unknown."}
      - {name: mortality_28d, description: "1 for death by day 28, else 0; NULL if unknown."}
      - {name: mortality_90d, description: "1 for death by day 90, else 0; NULL if unknown."}
      - {name: icu_readmission, description: "1 for a return to an ICU in this admission, after time outside one, else 0; NULL after death in the ICU."}
      - {name: weight_for_bmi, description: "`weight`, or NULL where its unit is in doubt.", config: {meta: {unit: kg}}}
      - {name: adult_sepsis_event, description: "1 if the admission has an Adult Sepsis Event, else 0; NULL if the database cannot tell."}
      - {name: apache_iv, description: "The recorded APACHE IV score; NULL without one.", config: {meta: {unit: points}}}
      - {name: apache_iv_mortality, description: "The recorded prediction of death in hospital; NULL without one."}
      - {name: source_admission_id, description: "The database's own id of the admission, as text."}
      - {name: source_hospital_id, description: "Its own id of the hospital, as text; NULL without one."}
