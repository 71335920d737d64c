models:
  - name: infusion_runs
    description: Each infusion of a vasoactive drug or sedative, with the start and end of its run.
    config:
      meta:
        grain: infusion and the drugs that it runs with
        options: [infusion_gap_minutes, infusion_min_minutes]
        key: []
        no_key: Identical rows are kept.
        must:
          the run holds the infusion: run_start <= starttime and endtime <= run_end
        stated:
          vasopressors: where drug in (<list>) union all
    data_tests: [checks]
