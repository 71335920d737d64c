models:
  - name: eicu_suspicion_of_infection
    description: >-
      Each systemic antibiotic with the best evidence of infection from 72 hours before it to 24 hours after (by
      default): a culture, chosen as on MIMIC-IV, or else a diagnosis of infection. It approximates the published
      definition, which needs a culture. An infection counts under whichever organ it is filed, and so do fever and
      other signs that are filed under infectious diseases. The admission diagnosis counts at admission. A stay also has
      the cultures and diagnoses of earlier unit stays in its hospital stay, and their antibiotics that reach it.
    config:
      alias: suspicion_of_infection
      meta:
        grain: antibiotic order, charted course, or first mention of an antibiotic in the treatment list
        options: [culture_after_hours, culture_before_hours, infection_evidence_needed]
        key: [patientunitstayid, ab_id]
        sequence: {column: ab_id, within: [patientunitstayid], from: 1}
        row_count:
          one_row_per: "(select stay_id as patientunitstayid, ab_id from @eicu_antibiotic_orders) as orders"
        must:
          a suspicion has a time: >-
            (suspected_infection = 1) = (suspected_infection_offset is not null)
          suspicion starts no later than the antibiotic: suspected_infection_offset <= antibiotic_offset
          evidence of a culture has its time: >-
            (evidence in ('culture', 'documented_culture')) = (culture_offset is not null)
          only the laboratory's cultures have a result: >-
            (evidence = 'culture') = (positive_culture is not null)
        known_rows: {demo: {corrected: 5482, m4bench: 5792, mimic-code: 5792}}
        methods: >-
          An approximation of suspected infection, since few hospitals in eICU report cultures. For each systemic
          antibiotic, evidence of infection was sought from {culture_before_hours} before it to {culture_after_hours}
          after it. {infection_evidence_needed}. {culture_pairing}. {antibiotic_antifungals}.
        citations:
          - Seymour et al., JAMA 2016;315:762
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - >-
            Few hospitals report cultures (12 of the demo's 186), so by default a diagnosis is enough too: report your
            `infection_evidence_needed`.
          - >-
            An order does not prove that the drug was given, and some hospitals feed no antibiotics, so no rows does not
            mean none.
          - >-
            The treatment list repeats its entries, so only the first mention of an antibiotic or culture counts, and it
            can be late.
          - >-
            One course can have several rows: as an order, as charted doses and as a mention.
          - Prophylaxis is left out of the treatment list, but cannot be told among orders and charted doses.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: ab_id, description: "The antibiotic's number within the stay, from 1: by time and name, NULL first."}
      - {name: antibiotic, description: "The order's name, or else the drug or class of its code, or the charted name, or the treatment's path."}
      - {name: antibiotic_offset, description: '{{ doc("eicu_antibiotic_offset") }}', config: {meta: {unit: min}}}
      - {name: suspected_infection, description: "1 if the antibiotic has a time and its `evidence` is enough, otherwise 0."}
      - {name: suspected_infection_offset, description: '{{ doc("eicu_suspected_infection_offset") }}', config: {meta: {unit: min}}}
      - {name: culture_offset, description: '{{ doc("eicu_culture_offset") }}', config: {meta: {unit: min}}}
      - {name: specimen, description: "The chosen culture's site, or its path in the treatment list."}
      - {name: positive_culture, description: "1 if the chosen culture grew anything, 0 if not; NULL unless the laboratory reported it."}
      - {name: evidence, description: '{{ doc("eicu_infection_evidence") }}'}
      - {name: antibiotic_source, description: "The table that shows the antibiotic: medication, infusiondrug, intakeoutput or treatment."}
      - {name: hospital_reports_cultures, description: "1 if any stay of this hospital has a culture from the laboratory, else 0."}
