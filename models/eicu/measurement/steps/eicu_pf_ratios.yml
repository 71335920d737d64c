models:
  - name: eicu_pf_ratios
    description: Each PaO2/FiO2, and whether it was taken under invasive ventilation.
    config:
      meta:
        grain: PaO2, or by option SpO2, with a known FiO2
        options: [fio2_range, respiration_without_gas]
        key: [stay_id, charttime]
        row_count:
          at_least: >-
            @eicu_pivoted_bg where pao2 is not null and fio2 is not null
          at_most: >-
            (select patientunitstayid from @eicu_pivoted_bg where pao2 is not null union all select patientunitstayid
            from @eicu_pivoted_vital where $respiration_without_gas = 'spo2_ratio') as sources
        must:
          the ratio is positive: >-
            pao2fio2ratio is not null and (pao2fio2ratio > 0 or $respiration_without_gas = 'spo2_ratio')
    data_tests: [guarantees]
