models:
  - name: clif_arterial_pf_ratios
    description: >-
      Each `po2_arterial` that is not shown to be venous, over the latest `fio2_set`, for each stay of its
      hospitalization.
    config:
      meta:
        grain: ICU stay and PaO2 with a known FiO2
        options: [threshold_arithmetic]
        key: [stay_id, charttime]
        row_count:
          at_most: "@clif_stays inner join @clif_lab_readings using (hadm_id) where variable = 'pao2'"
        must:
          the ratio is positive: pao2fio2ratio is not null and pao2fio2ratio > 0
    data_tests: [checks]
