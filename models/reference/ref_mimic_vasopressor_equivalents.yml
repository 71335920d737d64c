models:
  - name: ref_mimic_vasopressor_equivalents
    description: >-
      M4Bench's reference for vasopressor equivalents: the combined dose of five vasopressors, as a rate of
      norepinephrine.
    config:
      alias: mimic_vasopressor_equivalents
      meta:
        grain: ICU stay and segment with a vasopressor
        options: [nee_formula]
        key: [stay_id, starttime]
        skill: vasopressor-equivalents
        stated:
          decimals: rounded('equivalent_dose', <n>, via
        row_count:
          one_row_per: >-
            (select distinct stay_id, starttime from @m4bench_vasoactive_agent where coalesce(norepinephrine, epinephrine,
            phenylephrine, dopamine, vasopressin, angiotensin_ii) is not null) as segments
        intervals: {within: [stay_id]}
        must:
          every segment has a dose: norepinephrine_equivalent_dose is not null
        should:
          the dose is not negative: norepinephrine_equivalent_dose >= 0
        known_rows: {demo: 1746, v3.1: {m4bench: 781067}}
        contract:
          family: vasopressor-equivalents
          scored: [norepinephrine_equivalent_dose]
          also_scored_as_run: [endtime]
          timestamps: [starttime, endtime]
          tolerances:
            norepinephrine_equivalent_dose: 0.01
          tasks:
            mimic-vasopressor-equivalents: {coverage: 0.95, match: 1, withheld: [norepinephrine_equivalent_dose]}
            mimic-vasopressor-equivalents-raw: {coverage: 0.95, match: 0.90, withheld: all}
        methods: >-
          The combined dose of vasopressors, including norepinephrine, epinephrine, phenylephrine, dopamine and
          vasopressin, as a rate of norepinephrine. {nee_formula}. {angiotensin_ii}. {overlapping_infusions}. Of several
          doses at one time, the largest was kept.
        citations:
          - Goradia et al., J Crit Care 2021
          - M4Bench, for the definition of the reference
        limits:
          - Angiotensin II is missing, although the published formula has it.
          - Segments with only dobutamine or milrinone have no row. A vasopressor charted at a rate of 0 has one.
          - Where infusions of one drug overlap, the largest dose is kept, not their sum.
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: starttime, description: '{{ doc("segment_starttime") }}'}
      - {name: endtime, description: '{{ doc("segment_endtime") }}'}
      - {name: norepinephrine_equivalent_dose, description: "The combined dose, to 3 decimals.", config: {meta: {unit: mcg/kg/min}}}
