models:
  - name: apsiii_gases
    description: >-
      The arterial gases drawn during an ICU stay, with the oxygenation measure that APS III may use of each and its
      points. A stay with no outtime keeps the gases of its first day.
    config:
      meta:
        grain: ICU stay and arterial gas
        options: [apsiii_oxygenation, labs_without_admission]
        key: []
        stated:
          gradient_from_fio2: bg.fio2_chartevents) >= <n>
        no_key: Two specimens can be drawn at the same time.
        row_count:
          at_most: >-
            @stg_icustays as stays inner join @bg as gases on stays.subject_id = gases.subject_id and stays.intime <=
            gases.charttime
        must:
          a gas offers at most one measure of oxygenation: eligible_pao2 is null or eligible_aado2 is null
          acid-base scores 0 to 12: acid_base_points between 0 and 12
    data_tests: [checks]
