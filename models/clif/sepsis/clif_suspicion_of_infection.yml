# Written by `make generate` from models/mimiciv/sepsis/suspicion_of_infection.yml. Edit that, not this.
models:
- name: clif_suspicion_of_infection
  description: 'Each dose of a systemic antibiotic that was given, with the patient''s culture that makes it a suspected infection:
    by default, the earliest in the 72 hours up to the dose, or else the earliest in the 24 hours after it. At one time, positive
    cultures come first. A hospital that reports no cultures has no rows.'
  config:
    alias: suspicion_of_infection
    tags: []
    meta:
      grain: antibiotic dose
      key:
      - patient_id
      - ab_id
      sequence:
        column: ab_id
        within:
        - patient_id
        from: 1
      must:
        a suspicion has a time and a specimen: (suspected_infection = 1) = (suspected_infection_time is not null and specimen
          is not null)
        suspicion starts no later than the dose: suspected_infection_time <= antibiotic_time
        only a culture has a result: positive_culture is null or (culture_time is not null and positive_culture in (0, 1))
      methods: Suspected infections, each defined as a given dose of a systemic antibiotic with a culture from {culture_before_hours}
        before it to {culture_after_hours} after it, and timed at the earlier of the two. Screening swabs could not be told
        from other cultures. {culture_pairing}. {antibiotic_antifungals}.
      citations:
      - Seymour et al., JAMA 2016;315:762
      - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - A row is a dose, not an order as on MIMIC-IV, so a culture in the middle of a course raises a new suspicion.
      - A single prophylactic dose counts.
      - CLIF has no category for screening swabs, so they count as cultures whatever `screening_cultures` says.
      - '`positive_culture` is that of the chosen culture, and says nothing of the others in the window.'
      row_count:
        equals: '@clif_antibiotic_orders'
      known_rows:
        demo: 1100
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: stay_id
    description: The ICU stay in which the dose was given, entry included and exit not; else NULL.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: ab_id
    description: The dose's number within the patient, from 1, in order of time.
  - name: antibiotic
    description: The drug's `med_category`, or `unnamed`.
  - name: antibiotic_time
    description: When the dose was given.
  - name: suspected_infection
    description: 1 if a culture was taken in the window around the dose, else 0.
  - name: suspected_infection_time
    description: The earlier of the dose and its culture; NULL without a culture.
  - name: culture_time
    description: When that culture was collected.
  - name: specimen
    description: Its `fluid_category`.
  - name: positive_culture
    description: 1 if it grew anything, else 0; NULL without a culture or a result.
