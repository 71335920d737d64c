# Written by `make generate` from models/mimiciv/sepsis/sepsis3.yml. Edit that, not this.
models:
- name: clif_sepsis3
  description: 'The first Sepsis-3 event of each ICU stay that has one: a suspected infection with a rolling SOFA of 2 or
    more, from 48 hours before it to 24 hours after (by default). A dose from before ICU entry counts if that window reaches
    into the stay (by default). `sofa_score` is that of the first qualifying hour, not the worst.'
  config:
    alias: sepsis3
    tags: []
    meta:
      grain: ICU stay with sepsis
      key:
      - stay_id
      must:
        the times are known: antibiotic_time is not null and culture_time is not null and suspected_infection_time is not
          null and sofa_time is not null
        SOFA is 2 or more: sofa_score >= 2
        SOFA is in the window: sofa_time between suspected_infection_time - $sepsis_hours_before * interval '1' hour and suspected_infection_time
          + $sepsis_hours_after * interval '1' hour
        the total is the sum of six known organs: sofa_score is not null and sofa_score is not distinct from respiration +
          coagulation + liver + cardiovascular + cns + renal
      methods: The first Sepsis-3 event of each ICU stay, defined as a suspected infection with organ dysfunction from {sepsis_hours_before}
        before the suspicion to {sepsis_hours_after} after it. {sepsis_organ_dysfunction}. {antibiotics_before_icu}.
      citations:
      - Singer et al., JAMA 2016;315:801
      - Seymour et al., JAMA 2016;315:762
      - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - A stay without a row may be at a hospital that reports no cultures or doses. `study.stays` has NULL there.
      - Screening swabs count as cultures, and every dose can raise a suspicion, so more stays qualify than on MIMIC-IV.
      - By default (`sepsis_organ_dysfunction=sofa_of_2`), SOFA must reach 2, not rise by 2, so chronic disease or sedation
        can be enough.
      - Under `sepsis_organ_dysfunction=rise_of_2`, dysfunction present on arrival is no rise, and an organ's first measurement
        can look like one.
      - SOFA exists only for ICU hours, so a suspicion whose window closes before the first of them cannot qualify.
      row_count:
        at_most: (select stays.stay_id from @clif_common_suspicion_of_infection as infection inner join @clif_stays as stays
          on infection.hadm_id = stays.hadm_id where suspected_infection = 1 and (infection.stay_id = stays.stay_id or $antibiotics_before_icu
          = 'counted') intersect select stay_id from @clif_common_sofa where sofa_24hours >= 2) as possible
      cohort: Sepsis-3
      known_rows:
        demo: 67
      methods_with:
      - clif.suspicion_of_infection
      - clif.sofa
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: antibiotic_time
    description: When the dose was given.
  - name: culture_time
    description: When its culture was collected.
  - name: suspected_infection_time
    description: The earlier of the two.
  - name: sofa_time
    description: The end of the first hour in the window with a rolling SOFA of 2 or more or, by option, a rise of 2.
  - name: sofa_score
    description: The rolling 24-hour SOFA at `sofa_time`.
    config:
      meta:
        unit: points
  - name: respiration
    description: Highest respiration score in the 24 hours up to `sofa_time`.
    config:
      meta:
        unit: points
  - name: coagulation
    description: Highest coagulation score in the 24 hours up to `sofa_time`.
    config:
      meta:
        unit: points
  - name: liver
    description: Highest liver score in the 24 hours up to `sofa_time`.
    config:
      meta:
        unit: points
  - name: cardiovascular
    description: Highest cardiovascular score in the 24 hours up to `sofa_time`.
    config:
      meta:
        unit: points
  - name: cns
    description: Highest nervous system score in the 24 hours up to `sofa_time`.
    config:
      meta:
        unit: points
  - name: renal
    description: Highest renal score in the 24 hours up to `sofa_time`.
    config:
      meta:
        unit: points
  - name: sepsis3
    description: Always true; other stays have no row.
