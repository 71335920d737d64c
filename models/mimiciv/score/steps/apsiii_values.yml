models:
  - name: apsiii_values
    description: >-
      The first day's values that APS III scores, apart from blood gases. Of a quantity's lowest and highest value, the
      one nearer to its centre is NULL.
    config:
      meta:
        grain: ICU stay and extreme, lowest or highest
        options: [apsiii_uncoded_admission, diagnosis_codes, gcs_intubated, score_rules, threshold_arithmetic]
        key: []
        no_key: A stay's two rows are alike where its lowest and highest values are.
        row_count:
          equals: "(select stay_id from @first_days union all select stay_id from @first_days) as twice"
        stated:
          centres: comparable('abs(<name> - <n>)')
          creatinine_at_least: labs.creatinine_max >= <n> and
          urine_below: and urine.urineoutput < <n>
    data_tests: [checks]
