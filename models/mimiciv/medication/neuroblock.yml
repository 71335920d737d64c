models:
  - name: neuroblock
    description: >-
      Infusions of the neuromuscular blockers cisatracurium, rocuronium and vecuronium. Entries without a rate, such as
      boluses, or at a rate of 0 are left out.
    config:
      tags: [mimic_code]
      meta:
        grain: charted infusion period
        options: [drug_lists, zero_rate]
        key: []
        no_key: One order can hold several drugs, and the drug is not a column.
        row_count:
          equals: >-
            @stg_inputevents where itemid in (select itemid from @input_items where concept = 'neuroblock') and rate is
            not null and ($zero_rate = 'running' or rate <> 0)
        must:
          there is a rate: drug_rate is not null
        should:
          the infusion does not end before it starts: endtime >= starttime
        known_rows: {demo: {corrected: 1, m4bench: 0, mimic-code: 0}}
        methods: Infusions of neuromuscular blockers, without boluses. {zero_rate}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept neuroblock
        limits:
          - A row names neither its drug nor its units, so doses cannot be compared between rows.
        peer_limits:
          - Under `mimic-code` and `m4bench`, rocuronium is left out.
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: orderid, description: The order in inputevents. A change of rate starts a new one.}
      - {name: drug_rate, description: "The rate, not converted.", config: {meta: {unit: as charted}}}
      - {name: drug_amount, description: "The amount given in this period, not converted.", config: {meta: {unit: as charted}}}
      - {name: starttime, description: The start of the period.}
      - {name: endtime, description: The end of the period.}
