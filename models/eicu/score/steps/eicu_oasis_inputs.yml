models:
  - name: eicu_oasis_inputs
    description: What both forms of OASIS score, except the vital signs.
    config:
      meta:
        grain: unit stay
        options: [apache_sentinel, no_artificial_airway]
        key: [patientunitstayid]
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          the flags are never missing: mechvent + electivesurgery is not null
          the APACHE sentinel is gone: apache_urine > 0
    data_tests: [guarantees]
