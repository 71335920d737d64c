models:
  - name: sofa_evidence
    description: >-
      Every measurement that the hourly SOFA may score, with each infusion once for every hour that sees it.
    config:
      meta:
        grain: measurement that may count for an ICU stay
        options: [labs_without_admission, overlapping_infusions, sofa_infusions, sparse_urine, threshold_arithmetic]
        key: []
        no_key: Two specimens or infusions can give the same value at the same time.
        row_count:
          at_least: >-
            (select stay_id from @arterial_pf_ratios union all select stay_id from @vitalsign where mbp is not null
            union all select stay_id from @gcs where gcs is not null) as kept_whole
        must:
          every row has a value: reading is not null
    data_tests: [guarantees]
