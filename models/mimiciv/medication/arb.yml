models:
  - name: arb
    description: >-
      Hospital orders for angiotensin II receptor blockers, by any route. An order counts if its drug's name contains
      one of the fragments in the seed `drug_names`, in any letter case. Orders that lack a time are kept. Sacubitril
      counts, because it is given combined with valsartan.
    config:
      tags: [mimic_code]
      meta:
        grain: prescription of such a drug
        options: [reversed_intervals]
        key: []
        no_key: The prescription's identifier is not a column, and identical orders are kept.
        row_count:
          equals: >-
            @stg_prescriptions where drug in ( select drug from (select distinct drug from @stg_prescriptions) as
            prescribed inner join @drug_names as listed on position(listed.fragment in lower(prescribed.drug)) > 0 where
            listed.concept = 'arb' ) and ($reversed_intervals = 'kept' or coalesce(stoptime >= starttime, true))
        must:
          the drug is named: arb is not null
        known_rows: {demo: {corrected: 28, m4bench: 35, mimic-code: 35}}
        methods: Hospital orders for angiotensin II receptor blockers by any route, recognised by drug name.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept arb
        limits:
          - An order does not show that a dose was given.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: arb, description: The drug's name as prescribed.}
      - {name: starttime, description: '{{ doc("order_starttime") }}'}
      - {name: stoptime, description: '{{ doc("order_stoptime") }}'}
