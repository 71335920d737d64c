models:
  - name: code_status
    description: >-
      Limits on resuscitation, from the ICU chart and from new or changed orders anywhere in the hospital. The seed
      `code_statuses` says which flags each wording sets. An order that cancels a status has no row, nor has a wording
      that the seed lacks.
    config:
      tags: [mimic_code]
      meta:
        grain: charted status, or detail of a status order and ICU stay that holds it
        options: [code_status_entries]
        key: []
        no_key: An order can have several details, and identical rows are kept.
        row_count:
          at_least: >-
            ( select 1 as entry from @stg_chartevents where itemid in (select itemid from @chart_items where concept =
            'code_status') union all select 1 as entry from @stg_poe_detail ) as entries where $code_status_entries =
            'all'
        must:
          flags are 0 or 1: fullcode in (0, 1) and cmo in (0, 1) and dni in (0, 1) and dnr in (0, 1)
          full code has no limit: fullcode = 0 or cmo + dni + dnr = 0
        known_rows: {demo: 389}
        methods: >-
          Limits on resuscitation, from the ICU chart and from orders anywhere in the hospital. {code_status_entries}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept code_status
        limits:
          - Comfort care sets neither dnr nor dni, and is known only from the ICU chart.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, an order placed at the moment when one stay ends and the next begins
            appears for both.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: "The ICU stay, or NULL for an order placed outside one."}
      - {name: charttime, description: When the status was charted or ordered.}
      - {name: fullcode, description: "1 for full resuscitation, else 0."}
      - {name: cmo, description: "1 for comfort measures only, else 0."}
      - {name: dni, description: "1 for do not intubate, else 0."}
      - {name: dnr, description: "1 for do not resuscitate, else 0."}
