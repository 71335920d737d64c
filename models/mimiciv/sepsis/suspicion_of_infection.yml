models:
  - name: suspicion_of_infection
    description: >-
      Each antibiotic order with the patient's diagnostic culture that makes it a suspected infection: by default, the
      earliest in the 72 hours up to the order, or else the earliest in the 24 hours after it. Within a day, timed
      cultures come first; at one time, positive ones do. A course that was charted in the ICU while no order ran counts
      as an order (by default).
    config:
      tags: [mimic_code]
      meta:
        grain: antibiotic order
        options: [culture_pairing, unnamed_culture]
        key: [subject_id, ab_id]
        skill: suspicion-of-infection
        stated:
          untimed_come: >-
            precedence asc, chartdate asc nulls last, charttime asc nulls <name>, is_positive desc, micro_specimen_id asc)
          positive: culture.<name> as positive_culture
        row_count:
          one_row_per: "@antibiotic_orders"
        sequence: {column: ab_id, within: [subject_id], from: 1}
        must:
          a suspicion has a time and a specimen: >-
            (suspected_infection = 1) = (suspected_infection_time is not null and (specimen is not null or
            $unnamed_culture = 'counted'))
          suspicion starts no later than the order: suspected_infection_time <= antibiotic_time
          a culture has a result: (culture_time is null) = (positive_culture is null)
        known_rows:
          demo: {corrected: 909, m4bench: 903, mimic-code: 903}
          v3.1: {m4bench: 949901, mimic-code: 949901}
        methods: >-
          Suspected infections, each defined as an antibiotic order with a culture from {culture_before_hours} before it
          to {culture_after_hours} after it, and timed at the earlier of the two. Cultures with only a date were matched
          by whole days. {culture_pairing}. {screening_cultures}. {antibiotic_antifungals}.
        citations:
          - Seymour et al., JAMA 2016;315:762
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - A single prophylactic order counts, and an order's time need not be that of its first dose.
          - Screening swabs, serology and the like are left out only if the seed non_diagnostic_items lists them.
          - >-
            A culture with only a date is matched by whole days, and on the order's own day it puts the suspicion at
            midnight.
          - >-
            `positive_culture` is that of the chosen culture, and says nothing of the others in the window.
        peer_limits:
          - Under `mimic-code` and `m4bench`, an antibiotic that was charted as given without an order is not seen.
        projections:
          clif:
            description: >-
              Each dose of a systemic antibiotic that was given, with the patient's culture that makes it a suspected
              infection: by default, the earliest in the 72 hours up to the dose, or else the earliest in the 24 hours after
              it. At one time, positive cultures come first. A hospital that reports no cultures has no rows.
            grain: antibiotic dose
            must:
              a suspicion has a time and a specimen: >-
                (suspected_infection = 1) = (suspected_infection_time is not null and specimen is not null)
              suspicion starts no later than the dose: suspected_infection_time <= antibiotic_time
              only a culture has a result: positive_culture is null or (culture_time is not null and positive_culture in (0, 1))
            known_rows: {demo: 1100}
            methods: >-
              Suspected infections, each defined as a given dose of a systemic antibiotic with a culture from
              {culture_before_hours} before it to {culture_after_hours} after it, and timed at the earlier of the two.
              Screening swabs could not be told from other cultures. {culture_pairing}. {antibiotic_antifungals}.
            limits:
              - A row is a dose, not an order as on MIMIC-IV, so a culture in the middle of a course raises a new suspicion.
              - A single prophylactic dose counts.
              - CLIF has no category for screening swabs, so they count as cultures whatever `screening_cultures` says.
              - "`positive_culture` is that of the chosen culture, and says nothing of the others in the window."
            columns:
              stay_id: The ICU stay in which the dose was given, entry included and exit not; else NULL.
              ab_id: The dose's number within the patient, from 1, in order of time.
              antibiotic: The drug's `med_category`, or `unnamed`.
              antibiotic_time: When the dose was given.
              suspected_infection: 1 if a culture was taken in the window around the dose, else 0.
              suspected_infection_time: The earlier of the dose and its culture; NULL without a culture.
              culture_time: When that culture was collected.
              specimen: Its `fluid_category`.
              positive_culture: 1 if it grew anything, else 0; NULL without a culture or a result.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("antibiotic_stay_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: ab_id, description: '{{ doc("antibiotic_ab_id") }}'}
      - {name: antibiotic, description: '{{ doc("antibiotic_name") }}'}
      - {name: antibiotic_time, description: '{{ doc("antibiotic_time") }}'}
      - {name: suspected_infection, description: '{{ doc("suspected_infection") }}'}
      - {name: suspected_infection_time, description: '{{ doc("suspected_infection_time") }}'}
      - {name: culture_time, description: '{{ doc("paired_culture_time") }}'}
      - {name: specimen, description: '{{ doc("paired_specimen") }}'}
      - {name: positive_culture, description: '{{ doc("paired_positive_culture") }}'}
