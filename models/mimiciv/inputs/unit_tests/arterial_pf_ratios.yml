unit_tests:
  - name: arterial_pf_ratios_belong_to_every_stay_of_the_patient
    model: arterial_pf_ratios
    given:
      - input: ref('stg_icustays')
        rows:
          - {subject_id: 1, stay_id: 1}
          - {subject_id: 1, stay_id: 2}
      - input: ref('bg')
        rows:
          - {subject_id: 1, charttime: "2150-01-01 21:59:00", specimen: ART., pao2fio2ratio: 101}
          # Venous and unlabelled gases give no row.
          - {subject_id: 1, charttime: "2150-01-01 23:00:00", specimen: VEN., pao2fio2ratio: 105}
          - {subject_id: 1, charttime: "2150-01-01 23:00:00", pao2fio2ratio: 106}
    expect:
      format: csv
      rows: |
        stay_id,pao2fio2ratio
        1,101
        2,101
