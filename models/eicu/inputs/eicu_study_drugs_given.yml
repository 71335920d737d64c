models:
  - name: eicu_study_drugs_given
    description: Each infusion, blood product and dose of albumin, and those that are left out.
    config:
      meta:
        grain: charted row and drug
        key: []
        no_key: The same dose can be given twice in one minute.
        row_count:
          equals: (select drug from @eicu_drug_infusions union all select drug from @eicu_drug_intakes) as charted
    data_tests: [checks]
