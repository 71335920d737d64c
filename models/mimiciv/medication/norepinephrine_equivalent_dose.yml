models:
  - name: norepinephrine_equivalent_dose
    description: >-
      The combined dose of norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin and angiotensin II, as a
      rate of norepinephrine. It is NULL while any of them runs at an unknown dose. A time with none of them has no row.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and segment with a vasopressor
        options: [nee_formula]
        key: []
        no_key: Under `mimic-code` and `m4bench`, a segment repeats where infusions of one drug overlap.
        skill: vasopressor-equivalents
        row_count:
          at_least: >-
            @vasoactive_agent where coalesce(norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin,
            angiotensin_ii) is not null
          at_most: "@vasoactive_agent"
        intervals: {within: [stay_id]}
        must:
          a dose is missing only while one is unknown: >-
            norepinephrine_equivalent_dose is not null or exists (select 1 from @unknown_doses as doses where
            doses.stay_id = tested.stay_id and doses.starttime <= tested.starttime and doses.endtime >= tested.endtime)
        should:
          the dose is not negative: norepinephrine_equivalent_dose >= 0
        known_rows: {demo: {corrected: 1746, m4bench: 1748, mimic-code: 1748}}
        methods: >-
          The combined dose of vasopressors, including norepinephrine, epinephrine, phenylephrine, dopamine and
          vasopressin, as a rate of norepinephrine. {nee_formula}. {angiotensin_ii}. {overlapping_infusions}.
        citations:
          - Goradia et al., J Crit Care 2021 (nee_formula=goradia)
          - Kotani et al., Crit Care 2023;27:29 (nee_formula=kotani)
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - An order that was charted twice cannot be told from two bags that ran together, so its rate counts twice.
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: starttime, description: '{{ doc("segment_starttime") }}'}
      - {name: endtime, description: '{{ doc("segment_endtime") }}'}
      - {name: norepinephrine_equivalent_dose, description: "The combined dose, to 4 decimals; NULL if any part is unknown.", config: {meta: {unit: mcg/kg/min}}}
