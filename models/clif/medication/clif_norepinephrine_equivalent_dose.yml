# Written by `make generate` from models/mimiciv/medication/norepinephrine_equivalent_dose.yml. Edit that, not this.
models:
- name: clif_norepinephrine_equivalent_dose
  description: 'The combined dose of norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin and angiotensin II,
    as a rate of norepinephrine. It is NULL while any of them runs at an unknown dose: in mL, without a number, a unit or
    a needed weight, or outside the seed dose_limits. A time with none of them has no row.'
  config:
    alias: norepinephrine_equivalent_dose
    tags: []
    meta:
      grain: ICU stay and segment with a vasopressor
      key: []
      intervals:
        within:
        - stay_id
      must:
        a dose is missing only while one is unknown: dose_unknown = 0 or exists (select 1 from @clif_unknown_doses as doses
          where doses.stay_id = tested.stay_id and doses.starttime <= tested.starttime and doses.endtime >= tested.endtime)
        the dose is not negative: norepinephrine_equivalent_dose >= 0
      methods: The combined dose of norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin and angiotensin II,
        as a rate of norepinephrine, which was treated as missing while that of any of these drugs was unknown. {nee_formula}.
        {clif_rate_hours}. {clif_unstopped_hours}. {overlapping_infusions}.
      citations:
      - Goradia et al., J Crit Care 2021 (nee_formula=goradia)
      - Kotani et al., Crit Care 2023;27:29 (nee_formula=kotani)
      - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - Where a hospital has no continuous drugs, a stay without rows may have had vasopressors.
      - An order that is replaced without a stop cannot be told from two bags that ran together, so both count until it lapses.
      - CLIF has no dosing weight, so a rate that is not per kg is divided by the latest charted weight.
      - A wrong unit that still gives a believable dose goes unnoticed.
      row_count:
        at_least: '@clif_common_vasoactive_agent where coalesce(norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin,
          angiotensin_ii) is not null'
        at_most: '@clif_common_vasoactive_agent'
      no_key: Under `mimic-code` and `m4bench`, a segment repeats where orders of one drug overlap.
      known_rows:
        demo:
          corrected: 1746
  data_tests:
  - checks
  columns:
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: starttime
    description: 'The start of the segment: a time at which some vasoactive infusion starts or ends.'
  - name: endtime
    description: The next time at which some vasoactive infusion starts or ends.
  - name: norepinephrine_equivalent_dose
    description: The combined dose, to 4 decimals; NULL if any part is unknown.
    config:
      meta:
        unit: mcg/kg/min
  - name: dose_unknown
    description: 1 if a vasopressor runs at an unknown dose, else 0.
