models:
  - name: rrt
    description: >-
      Each time with evidence of renal replacement therapy, which is a chart entry or the start of a documented period.
      A catheter alone is no evidence. Each time has one row, running if anything says so, and of the most exact type.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and time
        options: [dialysis_catheter]
        key: []
        no_key: >-
          Under `mimic-code` and `m4bench`, a time has a row for each distinct observation under each period, and these
          rows can be identical.
        row_count:
          at_least: >-
            ( select distinct stay_id, charttime from @stg_chartevents where itemid in (select itemid from
            @dialysis_items where source = 'chartevents' and (active_when is null or $dialysis_catheter = 'counted'))
            and value is not null ) as times
        must:
          every row is evidence: dialysis_present = 1
          the flag is 0 or 1: dialysis_active is not null and dialysis_active in (0, 1)
        known_rows: {demo: {corrected: 763, m4bench: 5134, mimic-code: 5134}}
        methods: >-
          Each time with evidence of renal replacement therapy, from chart entries and documented periods of treatment.
          {dialysis_catheter}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept rrt
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, a period that only records a catheter marks the observations under it as
            inactive, even those of a running machine.
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: "The time of the chart entry, or the start of the period."}
      - {name: dialysis_present, description: Always 1.}
      - {name: dialysis_active, description: "1 if the evidence shows the therapy running, else 0."}
      - {name: dialysis_type, description: "The kind of therapy, such as IHD, CRRT, CVVHDF or Peritoneal, or NULL if unknown."}
