models:
  - name: sepsis3
    description: >-
      The first Sepsis-3 event of each ICU stay that has one: a suspected infection with a rolling SOFA of 2 or more,
      from 48 hours before it to 24 hours after (by default). An antibiotic from before ICU entry counts if it still
      runs at entry, or its stop is unknown (by default). `sofa_score` is that of the first qualifying hour, not the
      worst.
    config:
      tags: [mimic_code]
      meta:
        cohort: Sepsis-3
        grain: ICU stay with sepsis
        options: [antibiotics_before_icu, sepsis_hours_after, sepsis_hours_before, sepsis_organ_dysfunction]
        key: [stay_id]
        skill: sepsis-3-cohort
        stated:
          sofa_at_least: where sofa_score - baseline_sofa >= <n>
        row_count:
          at_most: >-
            (select stays.stay_id from @suspicion_of_infection as infection inner join @stays as stays on
            infection.hadm_id = stays.hadm_id where suspected_infection = 1 and (infection.stay_id = stays.stay_id or
            $antibiotics_before_icu = 'counted') intersect select stay_id from @sofa where sofa_24hours >= 2) as
            possible
        must:
          the times are known: >-
            antibiotic_time is not null and culture_time is not null and suspected_infection_time is not null and
            sofa_time is not null
          SOFA is 2 or more: sofa_score >= 2
          SOFA is in the window: >-
            sofa_time between suspected_infection_time - $sepsis_hours_before * interval '1' hour and
            suspected_infection_time + $sepsis_hours_after * interval '1' hour
          the total is the sum of six known organs: >-
            sofa_score is not null and sofa_score is not distinct from respiration + coagulation + liver +
            cardiovascular + cns + renal
        known_rows: {demo: {corrected: 56, m4bench: 62, mimic-code: 62}, v3.1: {m4bench: 41296}}
        methods: >-
          The first Sepsis-3 event of each ICU stay, defined as a suspected infection with organ dysfunction from
          {sepsis_hours_before} before the suspicion to {sepsis_hours_after} after it. {sepsis_organ_dysfunction}.
          {antibiotics_before_icu}.
        methods_with: [suspicion_of_infection, sofa]
        citations:
          - Singer et al., JAMA 2016;315:801
          - Seymour et al., JAMA 2016;315:762
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - >-
            By default (`sepsis_organ_dysfunction=sofa_of_2`), SOFA must reach 2, not rise by 2, so chronic disease or
            sedation can be enough.
          - >-
            Under `sepsis_organ_dysfunction=rise_of_2`, dysfunction present on arrival is no rise, and an organ's first
            measurement can look like one.
          - SOFA exists only for ICU hours, so a suspicion whose window closes before the first of them cannot qualify.
        projections:
          clif:
            description: >-
              The first Sepsis-3 event of each ICU stay that has one: a suspected infection with a rolling SOFA of 2 or more,
              from 48 hours before it to 24 hours after (by default). A dose from before ICU entry counts if that window
              reaches into the stay (by default). `sofa_score` is that of the first qualifying hour, not the worst.
            cohort: Sepsis-3
            known_rows: {demo: 67}
            methods_with: [clif.suspicion_of_infection, clif.sofa]
            limits:
              - A stay without a row may be at a hospital that reports no cultures or doses. `study.stays` has NULL there.
              - Screening swabs count as cultures, and every dose can raise a suspicion, so more stays qualify than on MIMIC-IV.
              - >-
                By default (`sepsis_organ_dysfunction=sofa_of_2`), SOFA must reach 2, not rise by 2, so chronic disease or
                sedation can be enough.
              - >-
                Under `sepsis_organ_dysfunction=rise_of_2`, dysfunction present on arrival is no rise, and an organ's first
                measurement can look like one.
              - SOFA exists only for ICU hours, so a suspicion whose window closes before the first of them cannot qualify.
            columns:
              antibiotic_time: When the dose was given.
              culture_time: When its culture was collected.
              suspected_infection_time: The earlier of the two.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: antibiotic_time, description: '{{ doc("antibiotic_time") }}'}
      - {name: culture_time, description: '{{ doc("paired_culture_time") }}'}
      - {name: suspected_infection_time, description: '{{ doc("suspected_infection_time") }}'}
      - {name: sofa_time, description: '{{ doc("sepsis_sofa_time") }}'}
      - {name: sofa_score, description: '{{ doc("sepsis_sofa_score") }}', config: {meta: {unit: points}}}
      - {name: respiration, description: Highest respiration score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: coagulation, description: Highest coagulation score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: liver, description: Highest liver score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: cardiovascular, description: Highest cardiovascular score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: cns, description: Highest nervous system score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: renal, description: Highest renal score in the 24 hours up to `sofa_time`., config: {meta: {unit: points}}}
      - {name: sepsis3, description: Always true; other stays have no row.}
