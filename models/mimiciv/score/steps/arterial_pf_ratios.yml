models:
  - name: arterial_pf_ratios
    description: >-
      A patient's arterial PaO2/FiO2 ratios, once for each of their stays, and whether that stay had them on invasive
      ventilation then.
    config:
      meta:
        grain: ICU stay, time and ratio
        key: [stay_id, charttime, pao2fio2ratio]
        row_count:
          at_most: "@stg_icustays inner join @bg using (subject_id) where pao2fio2ratio is not null"
        nullable_key: [charttime]
        must:
          ventilation is decided: is_ventilated is not null
    data_tests: [guarantees]
