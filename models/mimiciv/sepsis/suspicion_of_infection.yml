models:
  - name: suspicion_of_infection
    description: >-
      Each antibiotic order with the patient's diagnostic culture that makes it a suspected infection: by default, the
      earliest in the 72 hours up to the order, or else the earliest in the 24 hours after it. Within a day, timed
      cultures come first; at one time, positive ones do.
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
          demo: {corrected: 900, m4bench: 903, mimic-code: 903}
          v3.1: {m4bench: 949901, mimic-code: 949901}
        methods: >-
          Suspected infections, each defined as an antibiotic order with a culture from {culture_before_hours} before it
          to {culture_after_hours} after it, and timed at the earlier of the two. Cultures with only a date were matched
          by whole days. {culture_pairing}. {screening_cultures}. {antibiotic_antifungals}.
        citations:
          - Seymour et al., JAMA 2016;315:762
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - A single prophylactic order counts, and times are those of orders, not of doses given.
          - >-
            Of screening swabs, serology and other specimens that are not diagnostic cultures, only those in the seed
            non_diagnostic_items are left out.
          - >-
            A culture with only a date is matched by whole days. On the order's own day it counts as earlier, and puts
            the suspicion at midnight.
          - >-
            The earliest culture in the window is chosen, unless `culture_pairing=nearest`, and `positive_culture` says
            nothing of the others.
    data_tests: [guarantees, expectations]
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
