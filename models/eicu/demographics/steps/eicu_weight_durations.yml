models:
  - name: eicu_weight_durations
    description: Plausible body weights as a step function, by MIMIC-IV's rule.
    config:
      meta:
        grain: interval of one weight
        key: []
        no_key: Weights that are recorded at one time give intervals without length.
        row_count:
          at_most: >-
            (select patientunitstayid from @eicu_weights union all select stay_id from @eicu_stays) as steps
        must:
          the weight is plausible: weight is not null and weight between 20 and 300
    data_tests: [guarantees]
