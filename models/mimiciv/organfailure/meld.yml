models:
  - name: meld
    description: >
      The Model for End-stage Liver Disease (MELD) score of each ICU stay's first day, without and with sodium,
      whether or not the patient has liver disease. As in OPTN's policy, the cause of the disease is ignored.
    config:
      tags: [mimic_code]
      meta:
        level: {highest: meld}
        grain: ICU stay
        options: [score_rules, unknown_values]
        key: [stay_id]
        stated:
          lowest_creatinine: greatest(creatinine_max, <n>)
          highest_creatinine: <n>) end as creatinine
          dialysed_creatinine: when rrt = 1 then <n>
          lowest_bilirubin: greatest(bilirubin_total_max, <n>)
          lowest_inr: greatest(inr_max, <n>)
          sodium_deficit: <n> - greatest(least(sodium_min, <n>), <n>)
          index: <n> * ln(creatinine) + <n> * ln(bilirubin) + (<n> * ln(inr) + <n>)
          initial: least(rounded('meld_index', <n>) * <n>, <n>)
          sodium_applies_above: when meld_initial <= <n> then
          sodium_term: meld_initial + <n> * sodium_deficit - (<n> * meld_initial) * sodium_deficit
        skill: meld-score
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the initial score is 6 to 40: meld_initial between 6 and 40
          the initial score is whole: meld_initial = floor(meld_initial)
          sodium only adds, up to 40: meld between meld_initial - 0.000001 and 40.000001
          both scores are known or neither is: (meld is null) = (meld_initial is null)
          sodium adds nothing to a low score: meld_initial > 11 or meld = meld_initial
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The Model for End-stage Liver Disease (MELD) score of each ICU stay's first day, with and without sodium,
          whether or not the patient had liver disease. A result that was missing beside the others counted as
          normal. {dialysis_catheter}.
        citations:
          - Kamath et al., Hepatology 2001;33:464
          - Kim et al., N Engl J Med 2008;359:1018
          - OPTN policy 9.1.D, January 2016
          - mimic-code (MIT Laboratory for Computational Physiology), concept meld
        limits:
          - >-
            Where only some results are known, the others count as normal, so the score is a lower bound: see the
            columns beside it.
          - >-
            Any dialysis on the first day makes creatinine 4, where OPTN asks for two treatments, or 24 hours of
            continuous therapy, within a week.
          - Each result is the day's worst, and they need not come from one specimen.
          - Sodium is not corrected for glucose.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, a stay without any result scores 6, and the score with sodium is not
            rounded.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: meld_initial, description: "The score without sodium, a whole number from 6 to 40; NULL without dialysis or any of its three results.", config: {meta: {unit: points}}}
      - {name: meld, description: "The score with sodium, a whole number. Sodium counts when the initial score is above 11.", config: {meta: {unit: points}}}
      - {name: rrt, description: "1 if the first day has a sign of dialysis, otherwise NULL."}
      - {name: creatinine_max, description: The first day's highest creatinine., config: {meta: {unit: mg/dL}}}
      - {name: bilirubin_total_max, description: The first day's highest total bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: inr_max, description: The first day's highest INR., config: {meta: {unit: ratio}}}
      - {name: sodium_min, description: The first day's lowest sodium., config: {meta: {unit: mEq/L}}}
