models:
  - name: baseline_creatinines
    description: The serum creatinines that belong to each hospital admission, from the emergency department to the ward.
    config:
      meta:
        grain: hospital admission and creatinine result
        options: [labs_without_admission]
        key: []
        no_key: Several specimens can share a time.
        row_count:
          at_least: "@chemistry where creatinine is not null and hadm_id is not null"
        must:
          a row has an admission and a result: hadm_id is not null and creatinine is not null
        stated:
          hours_before_admission: between admissions.admittime - interval '<n>' hour and admissions.dischtime
    data_tests: [checks]
    columns:
      - {name: hadm_id, description: "The hospital admission, as in stays. It need not have an ICU stay."}
      - {name: charttime, description: When the specimen was taken.}
      - {name: creatinine, description: Serum creatinine., config: {meta: {unit: mg/dL}}}
