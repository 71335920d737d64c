models:
  - name: ref_mimic_suspicion_infection
    description: >-
      M4Bench's reference for suspected infection. Each antibiotic order with the patient's culture that makes it a
      suspected infection: the earliest in the 72 hours before the order, or else the earliest in the 24 hours after it.
      Within a day, cultures without a time come first; at one time, the lowest specimen id does.
    config:
      alias: mimic_suspicion_infection
      meta:
        grain: antibiotic order
        options: [culture_pairing, unnamed_culture]
        key: [subject_id, ab_id]
        skill: suspicion-of-infection
        stated:
          untimed_come: >-
            sided.precedence, sided.chartdate nulls last, sided.charttime nulls <name>, sided.micro_specimen_id)
          positive: cultures.<name> as is_positive
        row_count:
          one_row_per: "@m4bench_antibiotic_orders"
        sequence: {column: ab_id, within: [subject_id], from: 1}
        must:
          a suspicion has a time and a specimen: >-
            (suspected_infection = 1) = (suspected_infection_time is not null and (specimen is not null or
            $unnamed_culture = 'counted'))
          suspicion starts no later than the order: suspected_infection_time <= antibiotic_time
          a culture has a result: (culture_time is null) = (positive_culture is null)
        known_rows: {demo: 903, v3.1: {m4bench: 949901}}
        contract:
          family: suspicion-infection
          scored: [suspected_infection, specimen, positive_culture]
          also_scored_as_run: [antibiotic, antibiotic_time, suspected_infection_time, culture_time]
          text: [antibiotic, specimen]
          timestamps: [antibiotic_time, suspected_infection_time, culture_time]
          tasks:
            mimic-suspicion-infection: {coverage: 1, match: 1, withheld: [suspicion_of_infection, sepsis3]}
            mimic-suspicion-infection-raw: {coverage: 1, match: 0.85, withheld: all}
        methods: >-
          Suspected infections, each defined as an antibiotic order with a culture from {culture_before_hours} before it
          to {culture_after_hours} after it, and timed at the earlier of the two. Cultures with only a date were matched
          by whole days. {culture_pairing}. {screening_cultures}. {antibiotic_antifungals}.
        citations:
          - Seymour et al., JAMA 2016;315:762
          - M4Bench, for the definition of the reference
        limits:
          - A single prophylactic order counts, and times are those of orders, not of doses given.
          - Any microbiology specimen counts, screening swabs and serology included.
          - A culture timed at the very start of the order is on neither side of it.
          - >-
            A culture with only a date is matched by whole days. On the order's own day it counts as earlier, and puts
            the suspicion at midnight.
          - The earliest culture in the window is chosen, and `positive_culture` says nothing of the others.
          - A culture without a specimen type raises no suspicion by itself, although its time and result are shown.
          - A cancelled test counts as a positive culture.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("antibiotic_stay_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: ab_id, description: '{{ doc("antibiotic_ab_id") }}'}
      - {name: antibiotic, description: '{{ doc("antibiotic_name") }}'}
      - {name: antibiotic_time, description: '{{ doc("antibiotic_time") }}'}
      - {name: suspected_infection, description: "1 if the order has a culture of a known specimen type, otherwise 0."}
      - {name: suspected_infection_time, description: '{{ doc("suspected_infection_time") }}'}
      - {name: culture_time, description: '{{ doc("paired_culture_time") }}'}
      - {name: specimen, description: "The chosen culture's specimen type, or the following culture's if it has none."}
      - {name: positive_culture, description: "1 if the chosen culture names an organism or was cancelled, 0 if not; NULL without a culture."}
