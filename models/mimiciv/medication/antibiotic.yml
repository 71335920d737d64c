models:
  - name: antibiotic
    description: >-
      Antibiotic orders by an intravenous, intramuscular or enteral route, each with the ICU stay in which it starts.
      Antifungals count, unless `antibiotic_antifungals=false`.
    config:
      tags: [mimic_code]
      meta:
        grain: antibiotic order and ICU stay in which it starts, if any
        options: [antibiotic_antifungals, drug_lists, reversed_intervals]
        key: []
        no_key: Identical prescriptions are all kept.
        stated:
          name_fragments: contains_any('drug', [<list>]) or (
          further_name_fragments: contains_any('drug', [<list>]) quirk_drug_lists__names()
          drug_type: where drug_type <> <text>
          systemic_routes: upper(route) in (<list>)
        row_count:
          at_most: >-
            @stg_prescriptions as orders left join @stg_icustays as stays on orders.hadm_id = stays.hadm_id and
            orders.starttime >= stays.intime and orders.starttime < stays.outtime where orders.route is not null
        must:
          the drug and route are known: antibiotic is not null and route is not null
          an order in a stay has a start: stay_id is null or starttime is not null
        known_rows:
          demo: {corrected: 900, m4bench: 903, mimic-code: 903}
          v3.1: {m4bench: 949901, mimic-code: 949901}
        methods: Antibiotic orders, each with the ICU stay in which it started. {drug_lists}. {antibiotic_antifungals}.
        citations:
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - A row is an order, which may never have been given.
          - Surgical prophylaxis counts, and so does an oral drug that is not absorbed, such as vancomycin.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, the name list lacks imipenem, ertapenem, tigecycline, colistin,
            fluconazole, micafungin and caspofungin, and has daptomycin and fosfomycin only by brand.
          - Under `mimic-code` and `m4bench`, nasal mupirocin, irrigations and line locks count.
          - >-
            Under `mimic-code` and `m4bench`, a BASE row counts if any patient has the same drug and route under another
            type, so a subset of patients can give other rows.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("antibiotic_stay_id") }}'}
      - {name: antibiotic, description: '{{ doc("antibiotic_name") }}'}
      - {name: route, description: "The route, as prescribed."}
      - {name: starttime, description: When the order starts; may be NULL.}
      - {name: stoptime, description: When the order stops; may be NULL.}
