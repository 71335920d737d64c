models:
  - name: ref_mimic_sepsis3
    description: >-
      M4Bench's reference for Sepsis-3. Each stay's first event: a suspected infection with a rolling SOFA of 2 or more,
      from 48 hours before it to 24 hours after.
    config:
      alias: mimic_sepsis3
      meta:
        grain: ICU stay with sepsis
        key: [stay_id]
        skill: sepsis-3-cohort
        row_count:
          one_row_per: "@m4bench_sepsis3"
        must:
          the flag is 1: sepsis3 is not distinct from 1
        known_rows: {demo: 62, v3.1: {m4bench: 41296}}
        contract:
          family: sepsis3
          scored: [sofa_score, respiration, coagulation, liver, cardiovascular, cns, renal, sepsis3]
          also_scored_as_run: [antibiotic_time, culture_time, suspected_infection_time, sofa_time]
          timestamps: [antibiotic_time, culture_time, suspected_infection_time, sofa_time]
          further_skills: [sofa-score, suspicion-of-infection]
          tasks:
            mimic-sepsis3-raw: {coverage: 0.95, match: 0.85, withheld: all}
        methods: >-
          The first Sepsis-3 event of each ICU stay, defined as a suspected infection with organ dysfunction from
          {sepsis_hours_before} before the suspicion to {sepsis_hours_after} after it. {sepsis_organ_dysfunction}.
          {antibiotics_before_icu}.
        methods_with: [suspicion_of_infection, sofa]
        citations:
          - Singer et al., JAMA 2016;315:801
          - Seymour et al., JAMA 2016;315:762
          - M4Bench, for the definition of the reference
        limits:
          - SOFA must reach 2, not rise by 2, so chronic kidney or liver disease can be enough.
          - Only an antibiotic order that starts in the ICU counts, although its culture may be earlier.
          - SOFA exists only for ICU hours, so a suspicion whose window closes before the first of them cannot qualify.
          - >-
            `sofa_score` is that of the first qualifying hour, not the worst. `sofa_time` can be before or after the
            suspicion.
          - >-
            It reads sofa and suspicion_of_infection under `m4bench`, so their limits and that set's faults apply here
            too.
          - >-
            Infection times are those of suspicion_of_infection under `m4bench`, which can differ from those of the
            suspected-infection reference.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: antibiotic_time, description: '{{ doc("antibiotic_time") }}'}
      - {name: culture_time, description: '{{ doc("paired_culture_time") }}'}
      - {name: suspected_infection_time, description: '{{ doc("suspected_infection_time") }}'}
      - {name: sofa_time, description: The end of the first hour in the window with a rolling SOFA of 2 or more.}
      - {name: sofa_score, description: '{{ doc("sepsis_sofa_score") }}', config: {meta: {unit: points}}}
      - {name: respiration, description: Highest respiration score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: coagulation, description: Highest coagulation score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: liver, description: Highest liver score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: cardiovascular, description: Highest cardiovascular score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: cns, description: Highest nervous system score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: renal, description: Highest renal score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: sepsis3, description: Always 1; other stays have no row.}
