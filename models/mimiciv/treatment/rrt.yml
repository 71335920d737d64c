models:
  - name: rrt
    description: >-
      Each time with evidence of renal replacement therapy, which is a chart entry or the start of a documented period.
      Under `dialysis_catheter=counted`, a period that covers the time, ends included, decides whether the therapy was
      running and, if it has one, the type. Otherwise each time has one row, running if anything says so, and of the
      most exact type.
    config:
      tags: [mimic_code]
      meta:
        grain: >-
          ICU stay and time; under `dialysis_catheter=counted`, each observation and period that covers it
        options: [dialysis_catheter]
        key: []
        no_key: >-
          Under `dialysis_catheter=counted`, a time has a row for each distinct observation under each period, and these
          rows can be identical.
        row_count:
          at_least: >-
            ( select distinct stay_id, charttime from @stg_chartevents where itemid in (select itemid from
            @dialysis_items where source = 'chartevents' and (active_when is null or $dialysis_catheter = 'counted'))
            and value is not null ) as times
        must:
          every row is evidence: dialysis_present = 1
          the flag is 0 or 1: dialysis_active is not null and dialysis_active in (0, 1)
        known_rows: {demo: 5134}
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept rrt
        limits:
          - >-
            Under `dialysis_catheter=counted`, care of a dialysis catheter, even its removal, sets dialysis_present. Use
            dialysis_active to find treatment.
          - >-
            Under `dialysis_catheter=counted`, a period that only records a catheter marks the observations under it as
            inactive, even those of a running machine.
          - Under `dialysis_catheter=counted`, overlapping periods give rows that can contradict each other.
          - Under `dialysis_catheter=counted`, a period of type CRRT hides a more exact charted mode, such as CVVHDF.
    data_tests: [guarantees, expectations]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: "The time of the chart entry, or the start of the period."}
      - {name: dialysis_present, description: Always 1.}
      - {name: dialysis_active, description: "1 if the evidence shows the therapy running, else 0."}
      - {name: dialysis_type, description: "The kind of therapy, such as IHD, CRRT, CVVHDF or Peritoneal, or NULL if unknown."}
