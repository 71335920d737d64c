models:
  - name: sofa2_oxygenation
    description: Each ratio that SOFA-2's respiration may score.
    config:
      meta:
        grain: ratio at a time of an ICU stay
        options: [sofa2_lookback_hours, sofa2_spo2_fallback]
        key: []
        no_key: Two gases can be drawn at one time.
        row_count:
          at_most: >-
            (select stay_id from @vitalsign union all select stays.stay_id from @bg as gases inner join @stg_icustays as
            stays on gases.subject_id = stays.subject_id) as sources
    data_tests: [guarantees]
