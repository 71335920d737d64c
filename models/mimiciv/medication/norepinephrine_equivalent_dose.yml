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
        projections:
          clif:
            description: >-
              The combined dose of norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin and angiotensin II,
              as a rate of norepinephrine. It is NULL while any of them runs at an unknown dose: in mL, without a number,
              a unit or a needed weight, or outside the seed dose_limits. A time with none of them has no row.
            no_key: Under `mimic-code` and `m4bench`, a segment repeats where orders of one drug overlap.
            known_rows: {demo: {corrected: 1746}}
            must:
              a dose is missing only while one is unknown: >-
                dose_unknown = 0 or exists (select 1 from @clif_unknown_doses as doses where
                doses.stay_id = tested.stay_id and doses.starttime <= tested.starttime and doses.endtime >= tested.endtime)
              the dose is not negative: norepinephrine_equivalent_dose >= 0
            methods: >-
              The combined dose of norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin and angiotensin II,
              as a rate of norepinephrine, which was treated as missing while that of any of these drugs was unknown.
              {nee_formula}. {clif_rate_hours}. {clif_unstopped_hours}. {overlapping_infusions}.
            limits:
              - Where a hospital has no continuous drugs, a stay without rows may have had vasopressors.
              - An order that is replaced without a stop cannot be told from two bags that ran together, so both count until it lapses.
              - CLIF has no dosing weight, so a rate that is not per kg is divided by the latest charted weight.
              - A wrong unit that still gives a believable dose goes unnoticed.
            columns:
              dose_unknown: 1 if a vasopressor runs at an unknown dose, else 0.
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: starttime, description: '{{ doc("segment_starttime") }}'}
      - {name: endtime, description: '{{ doc("segment_endtime") }}'}
      - {name: norepinephrine_equivalent_dose, description: "The combined dose, to 4 decimals; NULL if any part is unknown.", config: {meta: {unit: mcg/kg/min}}}
