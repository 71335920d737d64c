models:
  - name: norepinephrine_equivalent_dose
    description: >-
      The combined dose of norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin and angiotensin II, as a
      rate of norepinephrine.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and segment with a vasopressor
        options: [nee_formula]
        key: []
        no_key: Under `mimic-code` and `m4bench`, a segment repeats where infusions of one drug overlap.
        skill: vasopressor-equivalents
        row_count:
          equals: >-
            @vasoactive_agent where coalesce(norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin,
            angiotensin_ii) is not null
        intervals: {within: [stay_id]}
        must:
          every segment has a dose: norepinephrine_equivalent_dose is not null
        should:
          the dose is not negative: norepinephrine_equivalent_dose >= 0
        known_rows: {demo: {corrected: 1744, m4bench: 1748, mimic-code: 1748}}
        methods: >-
          The combined dose of vasopressors, including norepinephrine, epinephrine, phenylephrine, dopamine and
          vasopressin, as a rate of norepinephrine. {nee_formula}. {angiotensin_ii}. {overlapping_infusions}.
        citations:
          - Goradia et al., J Crit Care 2021 (nee_formula=goradia)
          - Kotani et al., Crit Care 2023;27:29 (nee_formula=kotani)
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - Segments with only dobutamine or milrinone have no row.
          - An order charted twice doubles the rate, and the sum is not checked for plausibility.
    data_tests: [guarantees, expectations]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: starttime, description: '{{ doc("segment_starttime") }}'}
      - {name: endtime, description: '{{ doc("segment_endtime") }}'}
      - {name: norepinephrine_equivalent_dose, description: "The combined dose, to 4 decimals.", config: {meta: {unit: mcg/kg/min}}}
