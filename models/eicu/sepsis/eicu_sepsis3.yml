models:
  - name: eicu_sepsis3
    description: >-
      The first Sepsis-3 event of each unit stay that has one: a suspected infection with a rolling SOFA of 2 or more,
      from 48 hours before it to 24 hours after (by default). On eICU this is an approximation, and `evidence` says what
      it rests on. An antibiotic from before ICU entry counts if it still runs at entry, or its stop is unknown (by
      default). `sofa_score` is that of the first qualifying hour, not the worst.
    config:
      alias: sepsis3
      meta:
        cohort: Sepsis-3
        grain: unit stay with sepsis
        key: [patientunitstayid]
        row_count:
          at_most: >-
            (select patientunitstayid from @eicu_suspicion_of_infection where suspected_infection = 1 intersect select
            patientunitstayid from @eicu_sofa where sofa_24hours >= 2) as possible
        must:
          the times are known: >-
            antibiotic_offset is not null and suspected_infection_offset is not null and sofa_offset is not null
          the antibiotic starts in the unit: antibiotic_offset >= 0 or $antibiotics_before_icu = 'counted'
          SOFA is 2 or more: sofa_score >= 2
          SOFA is in the window: >-
            sofa_offset - suspected_infection_offset between -60 * $sepsis_hours_before and 60 * $sepsis_hours_after
          the total is the sum of six known organs: >-
            sofa_score is not null and sofa_score is not distinct from respiration + coagulation + liver +
            cardiovascular + cns + renal
        known_rows: {demo: {corrected: 501, m4bench: 481, mimic-code: 481}}
        methods: >-
          An approximation of the first Sepsis-3 event of each unit stay, defined as a suspected infection with organ
          dysfunction from {sepsis_hours_before} before the suspicion to {sepsis_hours_after} after it.
          {sepsis_organ_dysfunction}. {antibiotics_before_icu}.
        methods_with: [eicu.suspicion_of_infection, eicu.sofa]
        citations:
          - Singer et al., JAMA 2016;315:801
          - Seymour et al., JAMA 2016;315:762
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - Most events rest on a diagnosis, not a culture, so the cohort is not comparable with MIMIC-IV's.
          - A stay without a row may be at a hospital that feeds no antibiotics.
          - >-
            `evidence` is that of the first event, so to keep only cultures set `infection_evidence_needed` rather than
            filter.
          - >-
            By default (`sepsis_organ_dysfunction=sofa_of_2`), SOFA must reach 2, not rise by 2, so chronic disease or
            sedation can be enough.
          - >-
            Under `sepsis_organ_dysfunction=rise_of_2`, dysfunction present on arrival is no rise, and an organ's first
            measurement can look like one.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: antibiotic_offset, description: '{{ doc("eicu_antibiotic_offset") }}', config: {meta: {unit: min}}}
      - {name: culture_offset, description: '{{ doc("eicu_culture_offset") }}', config: {meta: {unit: min}}}
      - {name: suspected_infection_offset, description: '{{ doc("eicu_suspected_infection_offset") }}', config: {meta: {unit: min}}}
      - {name: sofa_offset, description: '{{ doc("sepsis_sofa_time") }}', config: {meta: {unit: min}}}
      - {name: sofa_score, description: The rolling 24-hour SOFA at `sofa_offset`., config: {meta: {unit: points}}}
      - {name: respiration, description: Highest respiration score in the 24 hours up to `sofa_offset`., config: {meta: {unit: points}}}
      - {name: coagulation, description: Highest coagulation score in the 24 hours up to `sofa_offset`., config: {meta: {unit: points}}}
      - {name: liver, description: Highest liver score in the 24 hours up to `sofa_offset`., config: {meta: {unit: points}}}
      - {name: cardiovascular, description: Highest cardiovascular score in the 24 hours up to `sofa_offset`., config: {meta: {unit: points}}}
      - {name: cns, description: Highest nervous system score in the 24 hours up to `sofa_offset`., config: {meta: {unit: points}}}
      - {name: renal, description: Highest renal score in the 24 hours up to `sofa_offset`., config: {meta: {unit: points}}}
      - {name: sepsis3, description: Always true; other stays have no row.}
      - {name: evidence, description: '{{ doc("eicu_infection_evidence") }}'}
      - {name: respiration_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: coagulation_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: liver_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: cardiovascular_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: cns_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: renal_measured, description: '{{ doc("eicu_organ_measured") }}'}
