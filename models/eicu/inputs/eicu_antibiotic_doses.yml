models:
  - name: eicu_antibiotic_doses
    description: Antibiotics that were charted as an infusion, or as a volume on the flowsheet.
    config:
      meta:
        grain: reading of an infusion, or flowsheet entry
        options: [antibiotic_antifungals, drug_lists]
        key: []
        no_key: A dose can be charted twice.
        row_count:
          at_most: >-
            (select patientunitstayid from @stg_eicu_infusiondrug union all select patientunitstayid from
            @stg_eicu_intakeoutput) as entries
    data_tests: [checks]
