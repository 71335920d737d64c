models:
  - name: arterial_pf_ratios
    description: A patient's measured arterial PaO2/FiO2 ratios, at any time, once for each of their stays.
    config:
      meta:
        grain: ICU stay, time and ratio
        key: [stay_id, charttime, pao2fio2ratio]
        nullable_key: [charttime]
        row_count:
          at_most: "@stg_icustays inner join @bg using (subject_id) where pao2fio2ratio is not null"
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: charttime, description: When the blood was drawn.}
      - {name: pao2fio2ratio, description: PaO2 over the fraction of inspired oxygen., config: {meta: {unit: mmHg}}}
