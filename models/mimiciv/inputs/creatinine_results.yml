models:
  - name: creatinine_results
    description: Each valid creatinine of a patient who has an ICU stay, wherever and whenever it was drawn.
    config:
      meta:
        grain: creatinine result
        options: [alternate_items, implausible_values, results_as_text]
        key: []
        no_key: Several specimens can share a time.
        row_count:
          at_most: "@stg_labevents where itemid in (select itemid from @lab_items where concept = 'kdigo_creatinine')"
        must:
          there is a result: creatinine is not null
    data_tests: [checks]
    columns:
      - {name: subject_id, description: "The patient, as in stays."}
      - {name: charttime, description: When the specimen was taken.}
      - {name: creatinine, description: Serum creatinine., config: {meta: {unit: mg/dL}}}
