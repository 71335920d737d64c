models:
  - name: nsaid
    description: >-
      Hospital orders for non-steroidal anti-inflammatory drugs, by any route. An order counts if its drug's name
      contains one of the fragments in the seed `drug_names`, in any letter case. Orders that lack a time are kept.
    config:
      tags: [mimic_code]
      meta:
        grain: prescription of such a drug
        options: [drug_lists, reversed_intervals]
        key: []
        no_key: The prescription's identifier is not a column, and identical orders are kept.
        row_count:
          equals: >-
            @stg_prescriptions where drug in ( select drug from (select distinct drug from @stg_prescriptions) as
            prescribed inner join @drug_names as listed on position(listed.fragment in lower(prescribed.drug)) > 0 where
            listed.concept = 'nsaid' ) and ($reversed_intervals = 'kept' or coalesce(stoptime >= starttime, true))
        must:
          the drug is named: nsaid is not null
        known_rows: {demo: {corrected: 237, m4bench: 202, mimic-code: 202}}
        methods: Hospital orders for non-steroidal anti-inflammatory drugs by any route, recognised by drug name.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept nsaid
        limits:
          - An order does not show that a dose was given.
          - Aspirin counts at any dose, and so do gels and eye drops.
        peer_limits:
          - Under `mimic-code` and `m4bench`, ketorolac is not recognised.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: nsaid, description: The drug's name as prescribed.}
      - {name: starttime, description: '{{ doc("order_starttime") }}'}
      - {name: stoptime, description: '{{ doc("order_stoptime") }}'}
