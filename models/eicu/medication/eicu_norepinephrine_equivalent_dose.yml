models:
  - name: eicu_norepinephrine_equivalent_dose
    description: >-
      The combined dose of norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin and angiotensin II, as a
      rate of norepinephrine, with MIMIC-IV's factors. It is NULL while any of them is given at an unknown dose: in mL/h,
      without a unit, number or needed weight, or outside the seed dose_limits. Of a drug's readings at one time, the
      highest known dose counts.
    config:
      alias: norepinephrine_equivalent_dose
      meta:
        grain: unit stay and segment of time with a vasopressor
        options: [nee_formula]
        key: [patientunitstayid, startoffset]
        intervals: {within: [patientunitstayid], start: startoffset, end: endoffset}
        row_count:
          at_most: >-
            (select stay_id, starttime from @eicu_vasoactive_infusions union distinct select stay_id, endtime from
            @eicu_vasoactive_infusions) as cuts
        must:
          every segment ends: endoffset is not null
          a known total is all of the known part: >-
            dose_unknown = 1 or norepinephrine_equivalent_dose is not distinct from known_dose
          the known part is not negative: known_dose >= 0
        known_rows: {demo: 5740}
        methods: >-
          The combined dose of norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin and angiotensin II, as
          a rate of norepinephrine. {nee_formula}. A charted rate held until the next, for at most
          {eicu_vasoactive_infusions.held_hours} hours, and the dose was treated as missing while that of any of these
          drugs was unknown.
        citations:
          - Goradia et al., J Crit Care 2021 (nee_formula=goradia)
          - Kotani et al., Crit Care 2023;27:29 (nee_formula=kotani)
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - A third of the demo's hospitals chart no infusions, so a stay without rows may have had vasopressors.
          - Many rates are in mL/h, without a concentration, which leaves the dose unknown.
          - >-
            A reading holds until the drug's next, for at most 4 hours, so an infusion can seem to last up to 4 hours
            too long.
          - A wrong unit that still gives a believable dose goes unnoticed.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: startoffset, description: "When some vasoactive drug is charted or lapses, from unit admission.", config: {meta: {unit: min}}}
      - {name: endoffset, description: The next such time., config: {meta: {unit: min}}}
      - {name: norepinephrine_equivalent_dose, description: "The combined dose, to 4 decimals; NULL if any part is unknown.", config: {meta: {unit: mcg/kg/min}}}
      - {name: dose_unknown, description: "1 if a vasopressor is given at an unknown dose, else 0."}
      - {name: known_dose, description: "The combined dose of the drugs whose dose is known, so a lower limit; NULL if none is.", config: {meta: {unit: mcg/kg/min}}}
