models:
  - name: admission_stays
    description: Each ICU stay with its hospital admission. The stays of one admission are on one clock.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the flags are known: is_icu is not null and is_direct_transfer is not null
    data_tests: [checks]
    columns:
      - {name: hadm_id, description: The hospital admission.}
      - {name: stay_id, description: The ICU stay.}
      - {name: intime, description: ICU entry.}
      - {name: outtime, description: ICU exit; NULL if unknown.}
      - {name: is_icu, description: False for a stay in a step-down unit.}
      - {name: is_direct_transfer, description: "True if the source says that the patient came straight from another ICU, whatever the times say."}
